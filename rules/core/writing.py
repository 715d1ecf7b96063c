"""Small tools that lay a reference's figures out in both languages."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from rules.core.datafiles import read_data
from rules.core.phrases import Text
from rules.core.reference import ReferenceEntry, ReferenceFact, ReferenceLink, ReferenceTable

NONE = "—"

_read_once = cache(read_data)


def text(value: object) -> Text:
    return value if isinstance(value, Text) else Text.same(NONE if value is None else str(value))


def filled(template: Text, /, **figures: object) -> Text:
    texts = {name: text(figure) for name, figure in figures.items()}
    return Text(
        en=template.en.format_map({name: one.en for name, one in texts.items()}),
        fr=template.fr.format_map({name: one.fr for name, one in texts.items()}),
    )


def joined(parts: Iterable[object], separator: str = ", ") -> Text:
    texts = [text(part) for part in parts if part]
    return Text(en=separator.join(one.en for one in texts), fr=separator.join(one.fr for one in texts))


def number(figure: int) -> Text:
    return Text(en=f"{figure:,}", fr=f"{figure:,}".replace(",", "\u00a0"))


def span(lowest: int, highest: int | None) -> str:
    if highest is None:
        return f"{lowest}+"
    return str(lowest) if lowest == highest else f"{lowest}–{highest}"


def spans_up_to(bounds: Sequence[int | None], lowest: int = 0) -> list[str]:
    starts = [lowest, *((bound or 0) + 1 for bound in bounds[:-1])]
    return [span(start, bound) for start, bound in zip(starts, bounds, strict=True)]


def spans_from(starts: Sequence[int]) -> list[str]:
    return spans_up_to([*(start - 1 for start in starts[1:]), None], starts[0])


class Writer:
    """Writes with the `words.yaml` and `articles.yaml` of one folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def data(self, name: str) -> Any:
        return _read_once(self.folder / f"{name}.yaml")

    def say(self, code: str, /, **figures: object) -> Text:
        return filled(Text(**self.data("words")[code]), **figures)

    def table(self, columns: Iterable[str | Text], rows: Iterable[Iterable[object]]) -> ReferenceTable:
        """A column is a text, or the code of a word."""
        return ReferenceTable(
            columns=[self.say(column) if isinstance(column, str) else column for column in columns],
            rows=[[text(cell) for cell in row] for row in rows],
        )

    def fact(self, label: str | Text, value: object) -> list[ReferenceFact]:
        """One fact, or none without a value, so that facts add up."""
        if not value:
            return []
        return [ReferenceFact(label=self.say(label) if isinstance(label, str) else label, value=text(value))]

    def linked(self, label: str, chapter: str, entries: Iterable[Any]) -> list[ReferenceFact]:
        """The entries have a `key` and a `name`."""
        links = [ReferenceLink(chapter=chapter, key=entry.key, name=entry.name) for entry in entries]
        names = joined(one.name for one in links)
        return [ReferenceFact(label=self.say(label), value=names, links=links)] if links else []

    def article(self, key: str, /, *tables: ReferenceTable, **figures: object) -> ReferenceEntry:
        written = ReferenceEntry(key=key, **self.data("articles")[key])
        return written.but(text=[filled(one, **figures) for one in written.text], tables=list(tables))
