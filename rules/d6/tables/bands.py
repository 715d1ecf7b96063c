"""Tables that are read by finding the band in which a figure falls."""

from collections.abc import Iterable
from typing import TypeVar

from rules.core.model import Frozen
from rules.core.phrases import Text


class TableBand(Frozen):
    # The highest figure of the band. The last band of an open table has none.
    up_to: int | None = None


class NamedBand(TableBand):
    name: Text


B = TypeVar("B", bound=TableBand)


def band_for(bands: Iterable[B], figure: int) -> B | None:
    """None for a negative margin, which does nothing, and past the end of a closed table."""
    if figure < 0:
        return None
    return next((band for band in bands if band.up_to is None or figure <= band.up_to), None)
