"""What a Destiny Point that was spent does to the roll it waits for."""

from rules.core.phrases import phrase
from rules.core.play import Figure
from rules.d6.sheet import Sheet
from rules.d6.traits import Term, Trait

DESTINY_POINT = phrase("term-destiny-point")


def enhancement_terms(sheet: Sheet, trait: Trait) -> list[Term]:
    """For each roll of a power: the Force skill's own dice a second time."""
    return [Term(DESTINY_POINT, trait.code.pips)] if sheet.destiny.enhanced_power else []


def use_up_enhancement(hero: Figure[Sheet]) -> None:
    """Once the power's last roll is made."""
    hero.update(destiny=hero.sheet.destiny.but(enhanced_power=False))


def critical_terms(sheet: Sheet, damage: list[Term]) -> list[Term]:
    """The damage dice a second time."""
    pips = max(0, sum(term.pips for term in damage))
    return [Term(DESTINY_POINT, pips, equipment=True)] if sheet.destiny.critical else []


def use_up_critical(hero: Figure[Sheet]) -> None:
    hero.update(destiny=hero.sheet.destiny.but(critical=False))
