"""The chapter on advancement."""

from rules.core.phrases import Text
from rules.core.reference import ReferenceEntry
from rules.core.table import RulesText
from rules.core.writing import joined
from rules.d6.advancement.tables import AdvanceRate, advance_rates
from rules.d6.reference.writing import article, say, table

# What a price is counted in, where it is not dice.
STEPS = {"move": "step-move", "power": "step-power"}


def advancement(rules_text: RulesText) -> list[ReferenceEntry]:
    rates = advance_rates().values()
    times = [
        (
            one.name,
            _days(one, one.days_per_point.teacher),
            None if one.needs_teacher else _days(one, one.days_per_point.alone),
            one.least_days,
        )
        for one in rates
        if one.least_days
    ]
    return [
        article("costs", table(["advance", "cost"], [(one.name, _price(one)) for one in rates])),
        article("training", table(["advance", "with-teacher", "alone", "minimum"], times)),
        article("attribute-limits"),
    ]


def _price(rate: AdvanceRate) -> Text:
    return joined(
        [
            rate.points,
            rate.points_per_step and say(STEPS.get(rate.key, "step-dice")),
            rate.points_per_step > 1 and f"× {rate.points_per_step}",
            rate.divisor > 1 and f"÷ {rate.divisor}",
            rate.times_alone > 1 and say("times-alone", times=rate.times_alone),
        ],
        " ",
    )


def _days(rate: AdvanceRate, per_point: int) -> Text:
    return joined([rate.days, per_point and say("days-per-point", count=per_point)], " + ")
