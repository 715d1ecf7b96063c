"""The Saga Edition data files, loaded once for each `rules_text`."""

from functools import cache
from pathlib import Path

from rules.core.datafiles import overlaid, read_data, read_entries
from rules.core.model import Frozen
from rules.core.table import RulesText
from rules.saga.destiny.entries import DestinyUse, Maneuver
from rules.saga.entries import (
    ArmorType,
    CharacterClass,
    DifficultyClass,
    Perk,
    RangeBand,
    RangeRow,
    Readings,
    SagaEntry,
    SagaItem,
    SagaSkill,
    SagaSpecies,
    SizeRow,
    TalentTree,
)
from rules.saga.power_entries import SagaPower

DATA = Path(__file__).parent / "data"

_BASIC_TABLES = (
    "abilities",
    "sizes",
    "weapon_groups",
    "ranges",
    "range_bands",
    "difficulties",
    "circumstances",
)
_FILES = (
    "classes",
    "species",
    "skills",
    "feats",
    "talents",
    "trees",
    "items",
    "powers",
    "maneuvers",
    "unleashed",
    "destiny_uses",
)


class SagaCatalogue(Frozen):
    abilities: dict[str, SagaEntry]
    sizes: dict[str, SizeRow]
    weapon_groups: dict[str, SagaEntry]
    ranges: dict[str, RangeRow]
    range_bands: dict[str, RangeBand]
    difficulties: dict[str, DifficultyClass]
    # What a bonus's `when` may name.
    circumstances: dict[str, SagaEntry]
    # By steps down the track. The last step has no penalty of its own: it is unconsciousness.
    condition_penalties: list[int]
    armor_penalties: dict[ArmorType, int]
    readings: Readings
    classes: dict[str, CharacterClass]
    species: dict[str, SagaSpecies]
    skills: dict[str, SagaSkill]
    feats: dict[str, Perk]
    talents: dict[str, Perk]
    trees: dict[str, TalentTree]
    items: dict[str, SagaItem]
    powers: dict[str, SagaPower]
    maneuvers: dict[str, Maneuver]
    unleashed: dict[str, Maneuver]
    destiny_uses: dict[str, DestinyUse]


@cache
def catalogue(rules_text: RulesText = "table") -> SagaCatalogue:
    data = read_data(DATA / "basics.yaml")
    for table in _BASIC_TABLES:
        data[table] = {key: {"key": key, **entry} for key, entry in data[table].items()}
    data |= {name: read_entries(DATA / f"{name}.yaml") for name in _FILES}
    if rules_text == "book":
        data = overlaid(data, read_data(DATA / "book.yaml"))
    return SagaCatalogue.model_validate(data)
