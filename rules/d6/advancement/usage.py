"""Which skills an adventure used, and the fresh start that its end gives."""

from rules.d6.play import Hero
from rules.d6.traits import Trait


def note_use(hero: Hero, trait: Trait) -> None:
    state = hero.sheet.advancement
    if trait.kind in ("skill", "specialization") and trait.id not in state.used:
        hero.update(advancement=state.but(used=state.used | {trait.id: True}))


def open_adventure(hero: Hero) -> None:
    """What was rolled between two adventures is no use in either."""
    hero.update(advancement=hero.sheet.advancement.but(used={}))


def close_adventure(hero: Hero) -> None:
    state = hero.sheet.advancement
    hero.update(advancement=state.but(raised={}, used={}, used_before=state.used))
