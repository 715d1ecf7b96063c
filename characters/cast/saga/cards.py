"""An NPC's card: all that it rolls, one tap away."""

from characters.views.reader import Context
from characters.views.saga import tray
from characters.views.saga.checks import EVERYDAY_SKILLS
from rules.core.keys import fold
from rules.core.phrases import signed
from rules.saga.checks import ability_bonus, cannot_use, skill_bonus
from rules.saga.entries import ABILITIES
from rules.saga.figures import Figures
from rules.saga.party import card_of
from rules.saga.record import SagaRoll
from rules.saga.ruleset import Ruleset
from rules.saga.sheet import SagaSheet
from rules.saga.weapons import unarmed, wielded
from webcore.wording import word

SHORT_NAME = 3


def card(sheet: SagaSheet, roll: SagaRoll | None, ruleset: Ruleset) -> Context:
    figures = Figures(sheet, ruleset)
    return {
        "sheet": sheet,
        "state": card_of(figures),
        "able": not (sheet.health.dead or sheet.health.unconscious),
        "abilities": [
            (key, word(ruleset.catalogue.abilities[key].name)[:SHORT_NAME].upper(), signed(bonus.total))
            for key in ABILITIES
            for bonus in [ability_bonus(figures, key)]
        ],
        "skills": _skills(figures),
        "weapons": _weapons(figures),
        "last_roll": roll and tray.card(roll),
    }


def _skills(figures: Figures) -> list[tuple[str, str, str]]:
    shown = figures.trained | EVERYDAY_SKILLS
    taps = [
        (key, word(skill.name), signed(skill_bonus(figures, skill).total))
        for key, skill in figures.catalogue.skills.items()
        if key in shown and not cannot_use(figures, skill)
    ]
    return sorted(taps, key=lambda tap: fold(tap[1]))


def _weapons(figures: Figures) -> list[Context]:
    """Bare hands only for someone who has nothing else."""
    items = {key: figures.item_of(one) for key, one in sorted(figures.sheet.gear.items())}
    held = {key: wielded(figures, item) for key, item in items.items() if item and item.weapon}
    return [
        {
            "possession": key,
            "name": one.item.name,
            "attack": signed(one.attack().total),
            "damage": one.damage(),
        }
        for key, one in (held or {"": unarmed(figures)}).items()
    ]
