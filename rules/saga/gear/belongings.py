"""Getting items, using them and parting with them."""

from typing import Any, Self
from uuid import UUID

from pydantic import model_validator

from rules.core.command import Command, character_command
from rules.core.counters import add_to, amounts
from rules.core.credits import recipient, tell_gift
from rules.core.inventory import (
    Quantity,
    alter,
    count_of,
    counted,
    held,
    price_of,
    resale_price,
    stow,
    take,
    use_up,
)
from rules.core.model import Count, Frozen, Key, Remark
from rules.core.phrases import phrase
from rules.core.refusal import refuse
from rules.saga.entries import SagaItem
from rules.saga.figures import Figures
from rules.saga.gear.items import SagaCustomItem, item_of, known_item
from rules.saga.play import Hero, Play
from rules.saga.sheet import SagaPossession

POWER_PACK = "power-pack"


class SagaOnPossession(Command):
    # The `id` of an entry in the sheet's `gear`.
    possession: Key

    def found_on(self, hero: Hero, play: Play) -> tuple[SagaPossession, SagaItem]:
        owned = held(hero.sheet, self.possession)
        return owned, item_of(owned, play.ruleset.catalogue)


class SagaAddItem(Command):
    item: Key | None = None
    custom: SagaCustomItem | None = None
    quantity: Quantity = 1
    note: Remark = ""

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.item is None) == (self.custom is None):
            raise refuse("give-one-of", "item", choices=["item", "custom"])
        return self

    def wanted(self, play: Play) -> SagaItem:
        catalogue = play.ruleset.catalogue
        return self.custom.checked(catalogue) if self.custom else known_item(catalogue, self.item or "")


class SagaItemGained(Frozen):
    possession: str


def _gain(play: Play, hero: Hero, command: SagaAddItem, item: SagaItem) -> SagaItemGained:
    custom = item if command.custom else None
    new = SagaPossession(item=command.item, custom=custom, quantity=command.quantity, note=command.note)
    return SagaItemGained(possession=stow(hero, new, play.new_id()))


@character_command(undo_by="player")
def add_item(play: Play, hero: Hero, command: SagaAddItem) -> SagaItemGained:
    """Add an item without paying: loot, a gift, or an item of your own making."""
    item = command.wanted(play)
    play.tell(hero, "got-item", item=counted(item, command.quantity))
    return _gain(play, hero, command, item)


class SagaBuyItem(SagaAddItem):
    # For one, when it is not the catalogue's.
    price: Count | None = None


@character_command(undo_by="player")
def buy_item(play: Play, hero: Hero, command: SagaBuyItem) -> SagaItemGained:
    """Buy an item at the catalogue's price, or at a stated one."""
    item = command.wanted(play)
    if item.archived:
        raise refuse("entry-archived", "item", entry=item.name)
    total = price_of(item, command.price, item.cost) * command.quantity
    add_to(hero, "credits", -total, "price")
    play.tell(
        hero, "bought-item", *amounts(credits=-total), tone="gold", item=counted(item, command.quantity)
    )
    return _gain(play, hero, command, item)


class SagaDropItem(SagaOnPossession):
    quantity: Quantity = 1


@character_command(undo_by="player")
def drop_item(play: Play, hero: Hero, command: SagaDropItem) -> None:
    """Drop, lose or use up an item."""
    _, item = command.found_on(hero, play)
    take(hero, command.possession, command.quantity)
    play.tell(hero, "dropped-item", item=counted(item, command.quantity))


class SagaSellItem(SagaDropItem):
    # For one. Half the catalogue's price when left out.
    price: Count | None = None


@character_command(undo_by="player")
def sell_item(play: Play, hero: Hero, command: SagaSellItem) -> None:
    """Sell an item for half its price, or for a stated one."""
    _, item = command.found_on(hero, play)
    take(hero, command.possession, command.quantity)
    total = price_of(item, command.price, resale_price(item)) * command.quantity
    add_to(hero, "credits", total, "price")
    play.tell(hero, "sold-item", *amounts(credits=total), tone="gold", item=counted(item, command.quantity))


class SagaGiveItem(SagaDropItem):
    to: UUID

    def other_characters(self) -> list[str]:
        return [str(self.to)]


@character_command(undo_by="player")
def give_item(play: Play, hero: Hero, command: SagaGiveItem) -> None:
    """Hand an item to another character at the table."""
    other = recipient(play, hero, command.to)
    _, item = command.found_on(hero, play)
    stow(other, take(hero, command.possession, command.quantity), play.new_id())
    tell_gift(play, hero, other, counted(item, command.quantity))


class SagaEditItem(SagaOnPossession):
    """Only what is sent changes."""

    quantity: Quantity | None = None
    note: Remark | None = None
    shots_left: Count | None = None
    # Replaces the item's whole description. A catalogue item becomes the sheet's own.
    custom: SagaCustomItem | None = None


@character_command(undo_by="player")
def edit_item(play: Play, hero: Hero, command: SagaEditItem) -> None:
    """Change an item's quantity, note, shots left or description."""
    owned, item = command.found_on(hero, play)
    changes: dict[str, Any] = command.model_dump(include={"quantity", "note"}, exclude_none=True)
    if command.custom:
        item = command.custom.checked(play.ruleset.catalogue)
        changes |= {"item": None, "custom": item, "worn": owned.worn and item.armor is not None}
    if command.shots_left is not None:
        capacity = (item.weapon and item.weapon.shots) or 0
        if command.shots_left > capacity:
            raise refuse("over-capacity", "shots_left", item=item.name, count=capacity)
        changes["shots_fired"] = capacity - command.shots_left
    if owned.but(**changes) == owned:
        raise refuse("nothing-to-do")
    alter(hero, command.possession, **changes)
    play.tell(hero, "edited-item", item=item.name)


@character_command(undo_by="player")
def reload_weapon(play: Play, hero: Hero, command: SagaOnPossession) -> None:
    """Reload a weapon. One from the catalogue uses up a power pack."""
    owned, item = command.found_on(hero, play)
    if not item.weapon or not item.weapon.shots or not owned.shots_fired:
        raise refuse("nothing-to-reload", "possession", item=item.name)
    left = None
    if not owned.custom:
        name = known_item(play.ruleset.catalogue, POWER_PACK).name
        if not count_of(hero.sheet, POWER_PACK):
            raise refuse("no-reload-left", "possession", supply=name)
        use_up(hero, POWER_PACK)
        left = phrase("supply-left", item=name, count=count_of(hero.sheet, POWER_PACK))
    alter(hero, command.possession, shots_fired=0)
    play.tell(hero, "reloaded", left, item=item.name)


class SagaWearArmor(SagaOnPossession):
    worn: bool = True


@character_command(undo_by="player")
def wear_armor(play: Play, hero: Hero, command: SagaWearArmor) -> None:
    """Put armour on, in place of any other, or take it off."""
    owned, item = command.found_on(hero, play)
    if command.worn and not item.armor:
        raise refuse("not-armor", "possession", item=item.name)
    if owned.worn == command.worn:
        raise refuse("nothing-to-do")
    for possession, other in hero.sheet.gear.items():
        if other.worn and command.worn:
            alter(hero, possession, worn=False)
    alter(hero, command.possession, worn=command.worn)
    penalty = Figures(hero.sheet, play.ruleset).armor_penalty_term.value
    warning = phrase("saga-armor-hinders", penalty=penalty) if penalty else None
    play.tell(hero, "put-on" if command.worn else "took-off", warning, item=item.name)
