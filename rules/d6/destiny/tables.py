"""The uses of a Destiny Point."""

from functools import cache
from typing import Literal

from rules.core.datafiles import read_data
from rules.core.model import Frozen
from rules.core.phrases import Text
from rules.d6.catalogue import DATA

DestinyUseKey = Literal[
    "force-points", "critical", "miss", "initiative", "take-damage", "enhance-power", "force-secret"
]


class DestinyUse(Frozen):
    name: Text
    description: Text
    # What the feed adds when it is for the table, not the sheet, to apply the effect.
    left_to_table: Text | None = None


class DestinyRules(Frozen):
    description: Text
    starting_points: int
    force_points: int
    uses: dict[DestinyUseKey, DestinyUse]


@cache
def destiny_rules() -> DestinyRules:
    return DestinyRules.model_validate(read_data(DATA / "destiny.yaml"))
