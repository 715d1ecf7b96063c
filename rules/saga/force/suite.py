"""The powers a character knows, and the uses left of each."""

from collections import Counter

from rules.core.model import Frozen
from rules.saga.effects import Effect
from rules.saga.ruleset import Ruleset
from rules.saga.sheet import SagaSheet

# Flags of the effect that stands for a power which can still be sustained.
SUSTAINED = "sustained"
UNLEASHED = "unleashed"


class SuitePower(Frozen):
    uses: int
    left: int
    # Whether `sustain-power` can prolong it now.
    sustainable: bool


def suite_of(sheet: SagaSheet, ruleset: Ruleset) -> dict[str, SuitePower]:
    return {
        key: SuitePower(
            uses=uses,
            left=max(0, uses - sheet.spent_powers.get(key, 0)),
            sustainable=sustained(sheet, key) is not None,
        )
        for key, uses in sorted(Counter(sheet.powers.values()).items())
        if key in ruleset.catalogue.powers
    }


def sustained(sheet: SagaSheet, power: str) -> Effect | None:
    held = (one for one in sheet.effects.values() if one.source == power and SUSTAINED in one.flags)
    return next(held, None)


def with_spent(sheet: SagaSheet, power: str, change: int) -> SagaSheet:
    uses = list(sheet.powers.values()).count(power)
    spent = sheet.spent_powers | {power: min(uses, sheet.spent_powers.get(power, 0)) + change}
    return sheet.but(spent_powers={key: count for key, count in spent.items() if count > 0})
