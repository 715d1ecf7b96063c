"""The figures of creation and of levels."""

from functools import cache

from rules.core.datafiles import read_data
from rules.core.model import Frozen
from rules.saga.catalogue import DATA


class ProgressionTables(Frozen):
    point_costs: dict[int, int]
    array: list[int]
    best_roll: int
    feat_levels: list[int]
    ability_levels: list[int]
    experience_step: int
    wealth_step: int
    force_points: int


@cache
def tables() -> ProgressionTables:
    return ProgressionTables.model_validate(read_data(DATA / "progression.yaml"))


def experience_for(level: int) -> int:
    return tables().experience_step * level * (level - 1)
