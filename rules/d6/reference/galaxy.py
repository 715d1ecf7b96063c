"""What the reference tells of the galaxy and of the game's books. No rule reads it."""

from functools import cache

from rules.core.datafiles import read_data
from rules.core.model import Frozen, Key
from rules.core.phrases import Text
from rules.d6.catalogue import DATA


class TimelineEvent(Frozen):
    year: int
    era: Key
    name: Text
    film: str | None = None


class Landmark(Frozen):
    name: Text
    description: Text


class Supplement(Frozen):
    title: str
    kind: Key


class Galaxy(Frozen):
    prices: dict[int, Text]
    eras: dict[Key, Text]
    timeline: list[TimelineEvent]
    planets: dict[Key, Landmark]
    ships: dict[Key, Landmark]
    supplement_kinds: dict[Key, Text]
    supplements: list[Supplement]


@cache
def galaxy() -> Galaxy:
    return Galaxy.model_validate(read_data(DATA / "reference" / "galaxy.yaml"))
