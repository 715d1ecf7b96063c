"""A roll, as it is stored and as readers get it."""

from rules.core.model import Frozen
from rules.core.play import RollRecord


class SagaRoll(RollRecord):
    total: int


class SagaRollResult(Frozen):
    id: str
    total: int


def roll_result(roll: SagaRoll) -> SagaRollResult:
    return SagaRollResult(id=roll.id, total=roll.total)
