"""What a power did, in figures for programs and in words for the table."""

from collections import Counter
from collections.abc import Iterator

from rules.core.model import Frozen
from rules.core.phrases import Phrase, Text, phrase
from rules.saga.entries import Bonus, Size
from rules.saga.figures import Figures
from rules.saga.force.outcome import Yield, free_rounds, sides_of
from rules.saga.power_entries import PowerTier, SagaPower, SagaPowerOption

# Faces thrown in advance, by number of sides.
Faces = dict[int, list[int]]


class PowerDamage(Frozen):
    code: str
    faces: list[int]
    total: int


class PowerEffect(Frozen):
    # The DC of the tier reached.
    tier: int
    # False when the target resisted and takes only half the damage.
    hits: bool
    damage: PowerDamage | None
    # Half the damage: what the target takes again for `lingering_rounds`, and what its neighbours take.
    lingering_damage: int
    lingering_rounds: int
    splash_damage: int
    # For those adjacent to the user.
    aura: PowerDamage | None
    steps: int
    pushed: int
    # If the target travels all the way and strikes something.
    collision: str | None
    size: Size | None
    healing: int
    free_rounds: int


def code_of(sides: list[int]) -> str:
    return "+".join(f"{count}d{one}" for one, count in Counter(sides).items())


def aura_of(options: list[SagaPowerOption]) -> list[int]:
    return [sides for option in options for sides in sides_of(option.aura)]


def effect_of(figures: Figures, gained: Yield, faces: Faces, target_level: int) -> PowerEffect:
    unused = {sides: iter(thrown) for sides, thrown in faces.items()}
    damage = aura = None
    if around := aura_of(gained.options):
        thrown = [next(unused[sides]) for sides in around]
        aura = PowerDamage(code=code_of(around), faces=thrown, total=sum(thrown))
    if gained.dice:
        thrown = [next(unused[sides]) for sides in gained.dice]
        damage = PowerDamage(
            code=code_of(gained.dice), faces=thrown, total=gained.damage(figures, sum(thrown))
        )
    half = damage.total // 2 if damage and gained.hits else 0
    return PowerEffect(
        tier=gained.tier.dc,
        hits=gained.hits,
        damage=damage,
        lingering_damage=half if gained.lingers else 0,
        lingering_rounds=gained.lingers,
        splash_damage=half if any(option.splashes for option in gained.options) else 0,
        aura=aura,
        steps=gained.steps,
        pushed=gained.push,
        collision=f"{gained.collision_d6(gained.push)}d6" if gained.push else None,
        size=gained.size,
        healing=gained.tier.heals * target_level,
        free_rounds=max((free_rounds(figures, option) or 0 for option in gained.options), default=0),
    )


def effect_words(figures: Figures, gained: Yield, effect: PowerEffect) -> Iterator[Text | Phrase]:
    if effect.size:
        yield _size_words(figures, effect.size)
    if damage := effect.damage:
        code = "saga-power-damage" if effect.hits else "saga-power-half-damage"
        yield phrase(code, total=damage.total, code=damage.code, faces=damage.faces)
    if effect.lingering_damage:
        yield phrase("saga-power-lingers", total=effect.lingering_damage, rounds=effect.lingering_rounds)
    if effect.splash_damage:
        yield phrase("saga-power-splashes", total=effect.splash_damage)
    if aura := effect.aura:
        yield phrase("saga-power-aura", total=aura.total, code=aura.code, faces=aura.faces)
    if effect.steps:
        yield phrase("saga-power-steps", steps=effect.steps)
    if effect.pushed:
        yield phrase("saga-power-pushes", squares=effect.pushed)
        yield phrase("saga-power-collision", code=effect.collision)
    if effect.healing:
        yield phrase("saga-power-heals", amount=effect.healing)
    if effect.hits:
        yield from bonus_words(figures, gained.bonuses)
        if gained.tier.note.en:
            yield gained.tier.note
    if gained.fives and gained.power.by_five.en:
        yield gained.power.by_five
    if effect.free_rounds:
        yield phrase("saga-power-held-freely", rounds=effect.free_rounds)


def tier_words(figures: Figures, tier: PowerTier) -> list[Text | Phrase]:
    """What a tier promises."""
    said: list[Text | Phrase | None] = [
        _size_words(figures, tier.size) if tier.size else None,
        phrase("saga-power-dice", code=tier.damage) if tier.damage else None,
        phrase("saga-power-steps", steps=tier.steps) if tier.steps else None,
        phrase("saga-power-pushes", squares=tier.push) if tier.push else None,
        phrase("saga-power-heals-by-level", times=tier.heals) if tier.heals else None,
        *bonus_words(figures, tier.bonuses),
        tier.note if tier.note.en else None,
    ]
    return [words for words in said if words]


def _size_words(figures: Figures, size: Size) -> Phrase:
    return phrase("saga-power-size", size=figures.catalogue.sizes[size].name)


def bonus_words(figures: Figures, bonuses: list[Bonus]) -> Iterator[Phrase]:
    """Those for one thing are added up, and one that a better of its type hides is left out."""
    grouped: dict[tuple[str, str | None], list[Bonus]] = {}
    for bonus in bonuses:
        if not any(_hides(other, bonus) for other in bonuses):
            grouped.setdefault((bonus.target, bonus.scope), []).append(bonus)
    for (target, scope), group in grouped.items():
        what = _bonus_name(figures, target, scope)
        if value := sum(one.value for one in group):
            yield phrase("saga-term", value=value, label=what)
        if d6 := sum(one.d6 for one in group):
            yield phrase("saga-power-more-d6", count=d6, label=what)
        if dice := sum(one.weapon_dice for one in group):
            yield phrase("saga-power-weapon-dice", count=dice)


def _hides(better: Bonus, bonus: Bonus) -> bool:
    same = (better.target, better.type) == (bonus.target, bonus.type) and bonus.type not in (None, "dodge")
    return same and better.scope in (None, bonus.scope) and better.value > bonus.value > 0


def _bonus_name(figures: Figures, target: str, scope: str | None) -> Phrase:
    name, book = phrase(f"saga-boosts-{target}"), figures.catalogue
    if scope in ("melee", "ranged"):
        return phrase(f"saga-boosts-in-{scope}", what=name)
    for entries in (book.skills, book.abilities, book.weapon_groups, book.items):
        if scope and scope in entries:
            named = entries[scope].name
            code = "saga-boosts-one-skill" if target == "skill" else "saga-boosts-with"
            return phrase(code, what=name, scope=named)
    return name


def power_facts(power: SagaPower) -> list[Phrase]:
    """Its action, its reach, and what it is rolled against."""
    facts = [
        phrase(f"saga-power-action-{power.action}"),
        phrase(f"saga-power-reach-{power.reach}", squares=power.squares),
    ]
    if power.against:
        facts.append(phrase(f"saga-power-against-{power.against}"))
    if power.grows_by_five:
        facts.append(phrase("saga-power-grows-by-five"))
    if power.sustained:
        facts.append(phrase("saga-power-can-be-sustained"))
    return facts
