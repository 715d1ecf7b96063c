"""The base of everything that is stored or received, and the field types they share."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints
from pydantic_core import PydanticCustomError

MAX_TEXT = 100_000
MAX_COUNT = 1_000_000_000


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. Unlike `model_copy`, it is validated."""
        return self.model_validate({**self.__dict__, **changes})


def _storable(text: str) -> str:
    # PostgreSQL refuses NUL, in text and in jsonb.
    if "\x00" in text:
        raise PydanticCustomError("nul_character", "Text cannot hold a NUL character")
    return text


def _not_a_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise PydanticCustomError("int_type", "Input should be a valid integer")
    return value


Storable = AfterValidator(_storable)
Whole = BeforeValidator(_not_a_boolean)

Key = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=100)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80), Storable]
Remark = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300), Storable]
LongText = Annotated[str, StringConstraints(max_length=MAX_TEXT), Storable]
Count = Annotated[int, Field(ge=0, le=MAX_COUNT), Whole]
Delta = Annotated[int, Field(ge=-MAX_COUNT, le=MAX_COUNT), Whole]
Total = Annotated[int, Field(ge=0, le=10_000), Whole]
