"""Sorting and searching the entries of any catalogue."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from rules.core.keys import fold
from rules.core.phrases import Text
from webcore.wording import word


class Named(Protocol):
    @property
    def name(self) -> Text: ...


NamedT = TypeVar("NamedT", bound=Named)


def by_name(entries: Iterable[NamedT]) -> list[NamedT]:
    return sorted(entries, key=lambda entry: fold(word(entry.name)))


def both_names(entry: Named) -> str:
    """What a search matches."""
    return f"{entry.name.en} {entry.name.fr}"
