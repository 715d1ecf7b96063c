"""Wearing armour, wearing it out and mending it."""

from rules.core.command import character_command
from rules.core.counters import add_to, amounts
from rules.core.inventory import alter
from rules.core.model import Count
from rules.core.phrases import Phrase, phrase
from rules.core.refusal import refuse
from rules.d6.entries import Wound
from rules.d6.gear.belongings import OnPossession
from rules.d6.gear.entries import DamageType
from rules.d6.gear.inventory import item_of
from rules.d6.gear.tables import weaponry
from rules.d6.gear.terms import best_armor
from rules.d6.play import Hero, Play


def batter_armor(play: Play, hero: Hero, wound: Wound, damage_type: DamageType) -> Phrase | None:
    """Degrades the piece that let this wound through, and says so."""
    conditions = weaponry().armor_conditions
    reached = next((one for one in conditions.values() if one.after == wound), None)
    if reached is None or (best := best_armor(hero.sheet, play.ruleset, damage_type)) is None:
        return None
    possession, order = best[0], list(conditions)
    owned = hero.sheet.gear[possession]
    if order.index(reached.key) <= order.index(owned.condition):
        return None
    alter(hero, possession, condition=reached.key)
    return phrase("armor-battered", item=item_of(owned, play.ruleset).name, condition=reached.name)


class WearArmor(OnPossession):
    worn: bool = True


@character_command(undo_by="player")
def wear_armor(play: Play, hero: Hero, command: WearArmor) -> None:
    """Put armour on, or take it off."""
    owned, item = command.found_on(hero, play)
    if command.worn and not item.armor:
        raise refuse("not-armor", "possession", item=item.name)
    if owned.worn == command.worn:
        raise refuse("nothing-to-do")
    alter(hero, command.possession, worn=command.worn)
    play.tell(hero, "put-on" if command.worn else "took-off", item=item.name)


class MendArmor(OnPossession):
    price: Count = 0


@character_command(undo_by="player")
def mend_armor(play: Play, hero: Hero, command: MendArmor) -> None:
    """Make armour whole again, after a repair roll or for a price. Destroyed armour cannot be mended."""
    owned, item = command.found_on(hero, play)
    if owned.condition == "intact":
        raise refuse("armor-is-intact", "possession", item=item.name)
    if owned.condition == "destroyed":
        raise refuse("armor-is-destroyed", "possession", item=item.name)
    add_to(hero, "credits", -command.price, "price")
    alter(hero, command.possession, condition="intact")
    play.tell(hero, "mended", *amounts(credits=-command.price), tone="ok", item=item.name)
