"""An archetype, as the page of a new hero shows it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Card:
    key: str
    name: str
    species: str
    description: str
    sensitive: bool
    fits: bool
    # Each a label and a value.
    figures: list[tuple[str, str]]
    best: list[tuple[str, str]]
