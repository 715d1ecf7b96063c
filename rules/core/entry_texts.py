"""The name and the description of an entry that a user writes: bounded, in one language or both."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, TypeAdapter

from rules.core.model import Name, Remark
from rules.core.phrases import Text


def _each_language(kind: Any) -> AfterValidator:
    check: TypeAdapter[str] = TypeAdapter(kind)
    return AfterValidator(
        lambda text: Text(en=check.validate_python(text.en), fr=check.validate_python(text.fr))
    )


_OR_ONE_STRING = BeforeValidator(
    lambda text: Text.same(text) if isinstance(text, str) else text, json_schema_input_type=Text | str
)
NameText = Annotated[Text, _OR_ONE_STRING, _each_language(Name)]
RemarkText = Annotated[Text, _OR_ONE_STRING, _each_language(Remark)]
