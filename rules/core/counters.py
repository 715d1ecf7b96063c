"""A sheet's totals of points and credits. Each needs the phrases `not-enough-…` and `delta-…`."""

from typing import Any

from rules.core.model import MAX_COUNT
from rules.core.phrases import Phrase, phrase
from rules.core.play import Figure
from rules.core.refusal import refuse


def _slug(counter: str) -> str:
    return counter.replace("_", "-")


def add_to(hero: Figure[Any], counter: str, amount: int, field: str = "") -> None:
    """Changes one of the sheet's counters, which never go below zero."""
    held = getattr(hero.sheet, counter)
    if held + amount < 0:
        raise refuse(f"not-enough-{_slug(counter)}", field, name=hero.name, held=held, needed=-amount)
    if held + amount > MAX_COUNT:
        raise refuse("total-too-large", field, most=MAX_COUNT)
    hero.update(**{counter: held + amount})


def amounts(**deltas: int) -> list[Phrase]:
    """`+5 CP`, `−200 credits`, for those that are not zero."""
    return [phrase(f"delta-{_slug(counter)}", amount=amount) for counter, amount in deltas.items() if amount]
