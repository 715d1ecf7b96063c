"""What a hit would do, said before it is taken."""

from bisect import bisect_left
from collections.abc import Callable

from rules.core.phrases import Phrase, phrase
from rules.saga import defenses
from rules.saga.figures import Figures
from rules.saga.harm import Blow, state_of, weigh_blow
from rules.saga.hits import SagaHit
from rules.saga.odds import dice_chance


def _blow(figures: Figures, hit: SagaHit, rolled: int = 0) -> Blow:
    return weigh_blow(
        figures,
        hit.damage_from(rolled),
        stun=hit.stun,
        ignores_reduction=hit.ignores_reduction,
        coup_de_grace=hit.coup_de_grace,
    )


def outcome_of(figures: Figures, hit: SagaHit) -> list[Phrase]:
    """For a total: how the character will stand, then why."""
    blow = _blow(figures, hit)
    return [state_of(Figures(figures.sheet.but(health=blow.health), figures.ruleset)), *blow.details()]


def risks_of(figures: Figures, hit: SagaHit) -> list[tuple[Phrase, float]]:
    """For dice: the chances of reaching the threshold, of 0 hit points and of death."""
    count, sides, _ = hit.dice()
    left, throws = defenses.hit_points(figures), range(count, count * sides + 1)

    def chance(happens: Callable[[Blow], bool]) -> float:
        lowest = count + bisect_left(throws, True, key=lambda rolled: happens(_blow(figures, hit, rolled)))
        return dice_chance(count, sides, 0, lowest)

    return [
        (phrase("saga-risk-threshold"), chance(lambda blow: blow.over_threshold)),
        (phrase("saga-risk-zero"), chance(lambda blow: blow.lost == left)),
        (phrase("saga-outcome-dead"), chance(lambda blow: blow.health.dead)),
    ]
