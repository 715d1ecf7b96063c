"""What a build has to spend, and what it has spent."""

from rules.core.model import Frozen
from rules.saga.progression.build import SagaBuild
from rules.saga.progression.tables import tables
from rules.saga.ruleset import Ruleset

# Starting credits are 3d4 times the class's multiplier.
LOWEST_ROLL, HIGHEST_ROLL = 3, 12


class SagaBudget(Frozen):
    total: int
    spent: int
    left: int


def budget(total: int, spent: int) -> SagaBudget:
    return SagaBudget(total=total, spent=spent, left=total - spent)


def points_spent(build: SagaBuild) -> int:
    """A score that cannot be bought counts as the nearest that can."""
    if build.method != "point-buy":
        return 0
    costs = tables().point_costs
    return sum(costs[min(max(score, min(costs)), max(costs))] for score in build.abilities.values())


def usual_credits(multiplier: int, level: int) -> int:
    if level > 1 and multiplier:
        return tables().wealth_step * level * (level - 1)
    return multiplier * (LOWEST_ROLL + HIGHEST_ROLL) // 2


def credit_multiplier(build: SagaBuild, ruleset: Ruleset) -> int:
    first = ruleset.catalogue.classes.get(build.character_class or "")
    return first.credits_multiplier if first else 0


def credits_of(build: SagaBuild, ruleset: Ruleset) -> SagaBudget:
    items = ruleset.catalogue.items
    usual = usual_credits(credit_multiplier(build, ruleset), len(build.levels) + 1)
    spent = sum(items[key].cost or 0 for key in build.gear if key in items)
    return budget(usual if build.credits is None else build.credits, spent)
