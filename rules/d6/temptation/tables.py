"""The figures of the dark side."""

from functools import cache

from rules.core.datafiles import read_data
from rules.core.model import Frozen
from rules.core.phrases import Text
from rules.d6.catalogue import DATA
from rules.d6.codes import DiceCode
from rules.d6.entries import Level


class DarkTopic(Frozen):
    name: Text
    description: Text


class LureRules(DarkTopic):
    per_point: DiceCode
    # What refusing adds to a difficulty that is Heroic already.
    beyond_heroic: int


class CallerRow(Frozen):
    name: Text
    sensitive: bool
    meaning_harm: Level
    meaning_no_harm: Level


class CallingRules(DarkTopic):
    callers: list[CallerRow]
    per_further_call: int
    toll_dice: int
    toll_code: DiceCode


class AtonementRules(DarkTopic):
    adventures: int


class ReturnRules(DarkTopic):
    dark_side_points: int


class DarkSideRules(Frozen):
    page: int
    lure: LureRules
    calling: CallingRules
    turned: DarkTopic
    atonement: AtonementRules
    returning: ReturnRules


@cache
def dark_side_rules() -> DarkSideRules:
    return DarkSideRules.model_validate(read_data(DATA / "dark-side.yaml"))
