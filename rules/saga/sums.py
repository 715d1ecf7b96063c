"""A number with its reasons."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.core.model import Frozen
from rules.core.phrases import Phrase, Text, Wording, phrase


class Modifier(NamedTuple):
    label: Wording
    value: int
    type: str | None = None


class SumTerm(Frozen):
    label: Text | Phrase | str
    value: int


@dataclass(frozen=True, slots=True)
class Sum:
    terms: tuple[Modifier, ...]
    total: int

    @classmethod
    def of(cls, *modifiers: Modifier) -> "Sum":
        """Leaves out zeros and, among bonuses of one named type, all but the best."""
        best: dict[str, Modifier] = {}
        terms = []
        for one in modifiers:
            if one.type in (None, "dodge") or one.value < 0:
                terms.append(one)
            elif one.type and one.value > best.get(one.type, Modifier("", 0)).value:
                best[one.type] = one
        counted = tuple(one for one in (*terms, *best.values()) if one.value)
        return cls(counted, sum([one.value for one in counted]))

    def plus(self, *modifiers: Modifier) -> "Sum":
        return Sum.of(*self.terms, *modifiers)

    @property
    def parts(self) -> list[SumTerm]:
        return [SumTerm(label=one.label, value=one.value) for one in self.terms]


def sum_phrase(parts: list[SumTerm]) -> Phrase:
    """`+3 half level +2 Dexterity`"""
    return phrase("saga-sum", terms=[phrase("saga-term", value=one.value, label=one.label) for one in parts])
