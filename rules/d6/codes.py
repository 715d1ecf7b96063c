"""Dice codes: `3D+1` is ten pips, three to a die."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import PydanticCustomError, core_schema

DIE = 3
MAX_DICE = 200

_CODE = re.compile(r"(?:(\d{1,4})d6?)?(?:\+(\d{1,4}))?", re.ASCII)
_SIGNED = re.compile(r"([+-]?)(.*)")
_TYPED_SIGNS = str.maketrans("−–—＋", "---+")


class _AsText:
    """A value type that is read from, and written as, a short string."""

    example: str

    @classmethod
    def parse(cls, typed: Any) -> Self:
        raise TypeError(f"{cls.__name__} must say how it is read")

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda value: value if isinstance(value, cls) else cls.parse(value),
            serialization=core_schema.to_string_ser_schema(),
        )

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"type": "string", "examples": [cls.example]}


@dataclass(frozen=True, order=True)
class DiceCode(_AsText):
    pips: int
    example = "3D+1"

    @classmethod
    def parse(cls, typed: Any) -> "DiceCode":
        """Reads `3D+1`, `3d+1`, `3 D + 1`, `3d6+1` or a bare `+2`; `2D+3` is 3D."""
        if not isinstance(typed, str) or len(typed) > 40:
            raise _unreadable("not-a-dice-code", typed)
        return _parse(typed)

    @property
    def dice(self) -> int:
        return self.pips // DIE

    @property
    def bonus(self) -> int:
        return self.pips % DIE

    def plus(self, pips: int) -> "DiceCode":
        return DiceCode(self.pips + pips)

    def __str__(self) -> str:
        if self.pips < 0:
            return signed_pips(self.pips)
        dice, bonus = divmod(self.pips, DIE)
        if not bonus:
            return f"{dice}D"
        return f"{dice}D+{bonus}" if dice else f"+{bonus}"


@dataclass(frozen=True)
class Adjustment(_AsText):
    """A free modifier. `+1D` changes the code; `+5` changes the total, and never turns into a die."""

    pips: int = 0
    flat: int = 0
    example = "+1D"

    @classmethod
    def parse(cls, typed: Any) -> "Adjustment":
        if isinstance(typed, bool) or not isinstance(typed, int | str):
            raise _unreadable("not-a-modifier", typed)
        found = _SIGNED.fullmatch(_squeezed(str(typed)))
        assert found
        sign, amount = (-1 if found[1] == "-" else 1), found[2]
        if amount.isascii() and amount.isdigit() and len(amount) <= 3:
            return cls(flat=sign * int(amount))
        if "d" not in amount or not _CODE.fullmatch(amount):
            raise _unreadable("not-a-modifier", typed)
        return cls(pips=sign * _parse(amount).pips)

    def __str__(self) -> str:
        return signed_pips(self.pips) if self.pips else f"{self.flat:+d}"


def signed_pips(pips: int) -> str:
    """`+1D`, `−2D`, `+2`: pips as they stand in a sum."""
    return ("−" if pips < 0 else "+") + str(DiceCode(abs(pips))).removeprefix("+")


@lru_cache(maxsize=1024)
def _parse(typed: str) -> DiceCode:
    found = _CODE.fullmatch(_squeezed(typed))
    if not found or not found[0]:
        raise _unreadable("not-a-dice-code", typed)
    code = DiceCode(int(found[1] or 0) * DIE + int(found[2] or 0))
    if code.dice > MAX_DICE:
        raise PydanticCustomError("too-many-dice", "A roll has {most} dice at most", {"most": MAX_DICE})
    return code


def _squeezed(typed: str) -> str:
    return "".join(typed.split()).lower().translate(_TYPED_SIGNS)


def _unreadable(code: str, typed: Any) -> PydanticCustomError:
    return PydanticCustomError(code, "Cannot read {typed}", {"typed": str(typed)[:40]})
