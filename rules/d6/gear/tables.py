"""The figures of ranges, called shots and worn-out armour."""

from functools import cache

from rules.core.datafiles import read_data
from rules.core.model import Frozen
from rules.d6.catalogue import DATA
from rules.d6.codes import DiceCode
from rules.d6.entries import Entry, Level, Wound
from rules.d6.gear.entries import Item


class RangeBandEntry(Entry):
    difficulty: Level
    scatter: DiceCode


class CalledShotEntry(Entry):
    dice: DiceCode


class ArmorConditionEntry(Entry):
    after: Wound | None = None
    loss: DiceCode | None = None


class Weaponry(Frozen):
    unarmed: Item
    range_bands: dict[str, RangeBandEntry]
    called_shots: dict[str, CalledShotEntry]
    called_shot_damage: DiceCode
    armor_conditions: dict[str, ArmorConditionEntry]


@cache
def weaponry() -> Weaponry:
    data = read_data(DATA / "weaponry.yaml")
    for table in ("range_bands", "called_shots", "armor_conditions"):
        data[table] = {key: {"key": key, **entry} for key, entry in data[table].items()}
    return Weaponry.model_validate(data)
