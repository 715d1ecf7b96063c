"""The figures of healing and of falls."""

from functools import cache
from typing import Literal

from rules.core.datafiles import read_data
from rules.core.model import Frozen
from rules.core.phrases import Text
from rules.d6.catalogue import DATA
from rules.d6.codes import DiceCode
from rules.d6.entries import Level, Wound

AidTask = Literal["wake", "rouse", "stabilize"]


class HealingTopic(Frozen):
    name: Text
    page: int


class RestRow(Frozen):
    rest_days: int
    same_from: int
    better_from: int


class NaturalHealingTable(HealingTopic):
    wounds: dict[Wound, RestRow]
    active_dice: int
    double_rest_dice: int
    accelerated_rolls: int
    accelerated_bonus: int
    sustained_days: int


class MedpacTable(HealingTopic):
    difficulties: dict[Wound, Level]
    on_oneself_dice: int
    lock_margin: int


class AidRow(Frozen):
    name: Text
    difficulty: Level


class FirstAidTable(HealingTopic):
    tasks: dict[AidTask, AidRow]


class BactaTime(Frozen):
    dice: int
    unit: Literal["hours", "days"]


class BactaTable(HealingTopic):
    with_medicine: Level
    without_medicine: Level
    failure_levels: int
    times: dict[Wound, BactaTime]


class FallBand(Frozen):
    from_meters: int
    damage: DiceCode


class FallTable(HealingTopic):
    bands: list[FallBand]


class HealingTables(Frozen):
    natural: NaturalHealingTable
    medpac: MedpacTable
    first_aid: FirstAidTable
    bacta: BactaTable
    falls: FallTable


@cache
def healing_tables() -> HealingTables:
    return HealingTables.model_validate(read_data(DATA / "healing.yaml"))
