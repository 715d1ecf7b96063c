"""The D6 reference's words, and the layout of its own kinds of figure."""

from collections.abc import Mapping
from typing import Any

from rules.core.phrases import Text
from rules.core.writing import Writer, spans_up_to, text
from rules.d6.catalogue import DATA, catalogue
from rules.d6.codes import DIE, DiceCode
from rules.d6.tables.bands import B

ONE_DIE = DiceCode(DIE)

_writer = Writer(DATA / "reference")
reference_data, say, table = _writer.data, _writer.say, _writer.table
fact, linked, article = _writer.fact, _writer.linked, _writer.article


def share(fraction: float) -> str:
    return {0.25: "¼", 0.5: "½"}.get(fraction, f"{fraction:g}")


def level(difficulty: str | int) -> Text:
    return text(difficulty) if isinstance(difficulty, int) else catalogue().difficulties[difficulty].name


def banded(bands: Mapping[Any, B], lowest: int = 0) -> list[tuple[str, B]]:
    """Each band, with the figures that it covers."""
    return list(
        zip(spans_up_to([band.up_to for band in bands.values()], lowest), bands.values(), strict=True)
    )
