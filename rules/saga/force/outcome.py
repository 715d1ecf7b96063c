"""What a check's total gets out of a power, before any damage die is thrown."""

from dataclasses import dataclass
from math import prod

from rules.core.model import Frozen, Key, Total
from rules.saga.effects import Lasts
from rules.saga.entries import SIZES, Bonus, Few, Size
from rules.saga.figures import Figures
from rules.saga.power_entries import PowerTier, SagaPower, SagaPowerOption

MARGIN = 5


class PowerAim(Frozen):
    """What the user declares before the check."""

    power: Key
    # The target's defence, its Strength check plus base attack, or the incoming damage or check.
    # Without it the result is that of a hit, and the table compares.
    against: Total | None = None
    target_size: Size = "medium"
    # The DC of the highest tier wanted.
    up_to: Few | None = None
    force_point: bool = False
    destiny_point: bool = False
    unleash: bool = False


def options_of(power: SagaPower, aim: PowerAim) -> list[SagaPowerOption]:
    wanted = (
        (aim.force_point, power.force_point),
        (aim.destiny_point, power.destiny_point),
        (aim.unleash, power.unleashed),
    )
    return [option for chosen, option in wanted if chosen and option]


def tiers_of(power: SagaPower, aim: PowerAim) -> list[PowerTier]:
    return [tier for tier in power.tiers if aim.up_to is None or tier.dc <= aim.up_to]


def opposition(figures: Figures, power: SagaPower, aim: PowerAim) -> int | None:
    if aim.against is None or power.against is None:
        return None
    options, row = options_of(power, aim), figures.catalogue.sizes[aim.target_size]
    # A small creature's grapple modifier counts against being pushed, but never lowers a defence.
    larger = row.threshold or (min(0, row.grapple) if power.against == "strength" else 0)
    size = {None: 0, "large": larger, "grapple": row.grapple}[power.size_bonus]
    for option in options:
        size = {"fully": size, "penalty-only": min(0, size), "not": 0}[option.size_counts]
    return aim.against + power.opposition + size + sum(option.opposition for option in options)


def needed(figures: Figures, power: SagaPower, aim: PowerAim, tier: PowerTier) -> int | None:
    """The total that gives the whole of a tier, if anything says."""
    against = opposition(figures, power, aim)
    return (tier.dc or None) if against is None else max(tier.dc, against)


def free_rounds(figures: Figures, option: SagaPowerOption) -> int | None:
    if option.least_free_rounds is None:
        return None
    return max(option.least_free_rounds, figures.modifier("cha") // 2)


@dataclass(frozen=True)
class Yield:
    """A tier that was reached, with the options paid for."""

    power: SagaPower
    tier: PowerTier
    options: list[SagaPowerOption]
    # Over the opposition, when it was given.
    margin: int | None

    @property
    def hits(self) -> bool:
        return self.margin is None or self.margin >= 0

    @property
    def fives(self) -> int:
        return max(0, self.margin or 0) // MARGIN

    @property
    def dice(self) -> list[int]:
        """The sides of each damage die."""
        own = sides_of(self.tier.damage)
        return own + [6] * sum(option.d6 for option in self.options)

    def damage(self, figures: Figures, thrown: int) -> int:
        levels = sum(figures.heroic_level // 2 for option in self.options if option.adds_half_level)
        whole = (thrown + levels) * prod(option.damage_factor for option in self.options)
        return whole if self.hits else whole // 2

    @property
    def steps(self) -> int:
        return (self._grown(self.tier.steps) + sum(option.steps for option in self.options)) * self.hits

    @property
    def push(self) -> int:
        return self._grown(self.tier.push) * prod(option.push_factor for option in self.options) * self.hits

    def collision_d6(self, squares: int) -> int:
        by_square = any(option.collision_by_square for option in self.options)
        return (squares if by_square else 1) + sum(option.collision_d6 for option in self.options)

    @property
    def lingers(self) -> int:
        own = self.power.lingers and self.power.lingers + (self.fives > 0)
        return max([own, *(option.lingers for option in self.options)]) * self.hits

    @property
    def size(self) -> Size | None:
        if self.tier.size is None:
            return None
        grown = SIZES.index(self.tier.size) + sum(option.sizes for option in self.options)
        return SIZES[min(grown, len(SIZES) - 1)]

    @property
    def bonuses(self) -> list[Bonus]:
        return [*self.tier.bonuses, *(bonus for option in self.options for bonus in option.bonuses)]

    @property
    def lasts(self) -> Lasts:
        return next((option.lasts for option in reversed(self.options) if option.lasts), self.power.lasts)

    def _grown(self, base: int) -> int:
        return base + self.fives if base and self.power.grows_by_five else base


def sides_of(dice: str | None) -> list[int]:
    count, sides = map(int, (dice or "0d6").split("d"))
    return [sides] * count


def yield_of(figures: Figures, power: SagaPower, aim: PowerAim, total: int) -> Yield | None:
    """None when the power does nothing at all."""
    reached = [tier for tier in tiers_of(power, aim) if not tier.dc or total >= tier.dc]
    against = opposition(figures, power, aim)
    margin = None if against is None else total - against
    if not reached or (margin is not None and margin < 0 and not power.half_on_miss):
        return None
    return Yield(power, reached[-1], options_of(power, aim), margin)
