"""A game's rules reference, in shapes that know no game: chapters of entries, with facts and tables."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, Literal

from pydantic import Field

from rules.core.keys import fold
from rules.core.model import Frozen, Key
from rules.core.phrases import Text


class ReferenceLink(Frozen):
    chapter: Key
    key: Key
    name: Text


class ReferenceFact(Frozen):
    label: Text
    value: Text
    # The entries that the value names.
    links: list[ReferenceLink] = []


class ReferenceTable(Frozen):
    """The first cell of a row is its heading."""

    columns: list[Text]
    rows: list[list[Text]]


class ReferenceChart(Frozen):
    """Chances from 0 to 1, one for each row and column."""

    corner: Text
    columns: list[Text]
    rows: dict[str, list[float]]


class ReferenceEntry(Frozen):
    key: Key
    name: Text
    section: Text | None = None
    page: int | None = Field(None, description="In the French edition of the rulebook.")
    tags: list[Text] = []
    text: list[Text] = []
    facts: list[ReferenceFact] = []
    tables: list[ReferenceTable] = []
    chart: ReferenceChart | None = None
    varies: bool = Field(False, description="Whether `rules_text` changes it.")
    adaptation: bool = Field(False, description="Whether it is this project's own, and in no rulebook.")


class ReferenceChapter(Frozen):
    key: Key
    name: Text
    summary: Text
    icon: str
    # Cards are many and short; articles are read in order.
    layout: Literal["articles", "cards"] = "articles"
    entries: list[ReferenceEntry]


class SearchHit(Frozen):
    chapter: Key
    chapter_name: Text
    entry: ReferenceEntry


class Reference(Frozen):
    chapters: dict[Key, ReferenceChapter]
    # What the GM's screen shows, in order.
    screen: list[ReferenceEntry]

    def entry(self, chapter: str, key: str) -> ReferenceEntry | None:
        return self._entries.get((chapter, key))

    def search(self, query: str) -> list[SearchHit]:
        """The entries that hold every word, in either language. Those named so come first."""
        terms = _searchable(query).split()
        if not terms:
            return []
        whole = " ".join(terms)
        ranked = [
            ((whole not in names, -sum(term in " ".join(names) for term in terms), -words.count(whole)), hit)
            for hit, names, words in self._index
            if all(term in words for term in terms)
        ]
        return [hit for _, hit in sorted(ranked, key=lambda pair: pair[0])]

    @cached_property
    def _entries(self) -> dict[tuple[str, str], ReferenceEntry]:
        return {(key, entry.key): entry for key, one in self.chapters.items() for entry in one.entries}

    @cached_property
    def _index(self) -> list[tuple[SearchHit, list[str], str]]:
        return [
            (
                SearchHit(chapter=chapter.key, chapter_name=chapter.name, entry=entry),
                [_searchable(name) for name in _words(entry.name)],
                _searchable(" ".join(_words([entry, chapter.name]))),
            )
            for chapter in self.chapters.values()
            for entry in chapter.entries
        ]


def compared(chapters: list[ReferenceChapter], others: list[ReferenceChapter]) -> list[ReferenceChapter]:
    """The same chapters, with a mark on each entry that reads differently in the others."""
    theirs = {(chapter.key, entry.key): entry for chapter in others for entry in chapter.entries}
    return [
        chapter.but(
            entries=[one.but(varies=one != theirs.get((chapter.key, one.key))) for one in chapter.entries]
        )
        for chapter in chapters
    ]


def _searchable(text: str) -> str:
    plain = re.sub("['’]", "", fold(text)).replace("œ", "oe").replace("−", "-")
    return " ".join(re.findall(r"[\w+]+", plain))


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, Text):
        yield from (value.en, value.fr)
    elif isinstance(value, Frozen):
        yield from _words(list(value.__dict__.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _words(item)
