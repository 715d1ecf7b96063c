"""The reference's words, and the small tools that lay figures out in both languages."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from rules.core.datafiles import read_data
from rules.core.phrases import Text
from rules.core.reference import ReferenceEntry, ReferenceFact, ReferenceLink, ReferenceTable
from rules.d6.catalogue import DATA, catalogue
from rules.d6.codes import DIE, DiceCode
from rules.d6.entries import Entry
from rules.d6.tables.bands import B

ONE_DIE = DiceCode(DIE)
NONE = "—"


@cache
def reference_data(name: str) -> Any:
    return read_data(DATA / "reference" / f"{name}.yaml")


def text(value: object) -> Text:
    return value if isinstance(value, Text) else Text.same(NONE if value is None else str(value))


def filled(template: Text, /, **figures: object) -> Text:
    texts = {name: text(figure) for name, figure in figures.items()}
    return Text(
        en=template.en.format_map({name: one.en for name, one in texts.items()}),
        fr=template.fr.format_map({name: one.fr for name, one in texts.items()}),
    )


def say(code: str, /, **figures: object) -> Text:
    return filled(Text(**reference_data("words")[code]), **figures)


def joined(parts: Iterable[object], separator: str = ", ") -> Text:
    texts = [text(part) for part in parts if part]
    return Text(en=separator.join(one.en for one in texts), fr=separator.join(one.fr for one in texts))


def number(figure: int) -> Text:
    return Text(en=f"{figure:,}", fr=f"{figure:,}".replace(",", "\u00a0"))


def share(fraction: float) -> str:
    return {0.25: "¼", 0.5: "½"}.get(fraction, f"{fraction:g}")


def level(difficulty: str | int) -> Text:
    return text(difficulty) if isinstance(difficulty, int) else catalogue().difficulties[difficulty].name


def span(lowest: int, highest: int | None) -> str:
    if highest is None:
        return f"{lowest}+"
    return str(lowest) if lowest == highest else f"{lowest}–{highest}"


def spans_up_to(bounds: Sequence[int | None], lowest: int = 0) -> list[str]:
    starts = [lowest, *((bound or 0) + 1 for bound in bounds[:-1])]
    return [span(start, bound) for start, bound in zip(starts, bounds, strict=True)]


def spans_from(starts: Sequence[int]) -> list[str]:
    return spans_up_to([*(start - 1 for start in starts[1:]), None], starts[0])


def banded(bands: Mapping[Any, B], lowest: int = 0) -> list[tuple[str, B]]:
    """Each band, with the figures that it covers."""
    return list(
        zip(spans_up_to([band.up_to for band in bands.values()], lowest), bands.values(), strict=True)
    )


def table(columns: Iterable[str | Text], rows: Iterable[Iterable[object]]) -> ReferenceTable:
    """A column is a text, or the code of a word."""
    return ReferenceTable(
        columns=[say(column) if isinstance(column, str) else column for column in columns],
        rows=[[text(cell) for cell in row] for row in rows],
    )


def fact(label: str | Text, value: object) -> list[ReferenceFact]:
    """One fact, or none without a value, so that facts add up."""
    if not value:
        return []
    return [ReferenceFact(label=say(label) if isinstance(label, str) else label, value=text(value))]


def linked(label: str, chapter: str, entries: Iterable[Entry]) -> list[ReferenceFact]:
    links = [ReferenceLink(chapter=chapter, key=entry.key, name=entry.name) for entry in entries]
    return (
        [ReferenceFact(label=say(label), value=joined(one.name for one in links), links=links)]
        if links
        else []
    )


def article(key: str, /, *tables: ReferenceTable, **figures: object) -> ReferenceEntry:
    written = ReferenceEntry(key=key, **reference_data("articles")[key])
    return written.but(text=[filled(one, **figures) for one in written.text], tables=list(tables))
