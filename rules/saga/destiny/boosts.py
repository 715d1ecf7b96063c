"""From the pattern of an ability to its effect on one character."""

from rules.core.phrases import Phrase, Text, phrase
from rules.saga.destiny.entries import Boost, Maneuver
from rules.saga.effects import Effect
from rules.saga.entries import Bonus
from rules.saga.figures import Figures

UNLEASHED = "unleashed"


def name_of(maneuver: Maneuver, unleashed: bool) -> Text | Phrase:
    return phrase("saga-unleashed-ability", ability=maneuver.name) if unleashed else maneuver.name


def sources_of(key: str) -> tuple[str, str]:
    """Of the effects of an ability's two boosts."""
    return key, f"{key}-lasting"


def effects_of(maneuver: Maneuver, receiver: Figures, unleashed: bool, squares: int = 0) -> list[Effect]:
    boosts = zip(sources_of(maneuver.key), (maneuver.boost, maneuver.second_boost), strict=True)
    return [
        Effect(
            source=source,
            name=name_of(maneuver, unleashed),
            lasts=boost.lasts,
            rounds=rounds_of(boost, receiver),
            only=boost.only,
            bonuses=_bonuses(boost, receiver, squares),
            flags=[*boost.flags, UNLEASHED] if unleashed else boost.flags,
            note=maneuver.note if source == maneuver.key else None,
            steps_after=boost.steps_after,
            minutes_of_rest=boost.minutes_of_rest,
        )
        for source, boost in boosts
        if boost
    ]


def rounds_of(boost: Boost, figures: Figures) -> int:
    rounds = boost.rounds + (figures.modifier(boost.plus_modifier) if boost.plus_modifier else 0)
    if boost.lasts == "rounds":
        return max(1, rounds)
    return rounds if boost.lasts in ("next-attack", "next-check") else 0


def _bonuses(boost: Boost, receiver: Figures, squares: int) -> list[Bonus]:
    better = (bonuses for skill, bonuses in boost.if_trained.items() if skill in receiver.trained)
    bonuses = next(better, boost.bonuses)
    if boost.damage_equals is None:
        return bonuses
    return [
        *bonuses,
        Bonus(target="damage", value=squares if boost.damage_equals == "squares" else receiver.level),
    ]
