"""Getting items, changing them and parting with them."""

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
from rules.d6.gear.entries import CustomItem, Item, Shots
from rules.d6.gear.inventory import item_of, known_item
from rules.d6.gear.state import Possession
from rules.d6.play import Hero, Play
from rules.d6.ruleset import Ruleset, require_on_offer
from rules.d6.traits import known_skill


def _checked(custom: CustomItem, ruleset: Ruleset) -> CustomItem:
    for key in sorted(custom.skills):
        known_skill(ruleset, key, "custom")
    if custom.weapon and custom.weapon.reloads_with:
        known_item(ruleset, custom.weapon.reloads_with, "custom")
    return custom


class OnPossession(Command):
    # The `id` of an entry in the sheet's `gear`.
    possession: Key

    def found_on(self, hero: Hero, play: Play) -> tuple[Possession, Item]:
        owned = held(hero.sheet, self.possession)
        return owned, item_of(owned, play.ruleset)


class AddItem(Command):
    item: Key | None = None
    custom: CustomItem | None = None
    quantity: Quantity = 1
    note: Remark = ""

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.item is None) == (self.custom is None):
            raise refuse("give-one-of", "item", choices=["item", "custom"])
        return self

    def wanted(self, ruleset: Ruleset) -> Item:
        return _checked(self.custom, ruleset) if self.custom else known_item(ruleset, self.item or "")


class ItemGained(Frozen):
    possession: str


def _gain(play: Play, hero: Hero, command: AddItem) -> ItemGained:
    new = Possession(item=command.item, custom=command.custom, quantity=command.quantity, note=command.note)
    return ItemGained(possession=stow(hero, new, play.new_id()))


@character_command(undo_by="player")
def add_item(play: Play, hero: Hero, command: AddItem) -> ItemGained:
    """Add an item without paying: loot, a gift, or an item of your own making."""
    play.tell(hero, "got-item", item=counted(command.wanted(play.ruleset), command.quantity))
    return _gain(play, hero, command)


class BuyItem(AddItem):
    # For one, when it is not the catalogue's.
    price: Count | None = None


@character_command(undo_by="player")
def buy_item(play: Play, hero: Hero, command: BuyItem) -> ItemGained:
    """Buy an item at the catalogue's price, or at a stated one."""
    item = command.wanted(play.ruleset)
    require_on_offer(item, "item")
    total = price_of(item, command.price, item.cost) * command.quantity
    add_to(hero, "credits", -total, "price")
    play.tell(
        hero, "bought-item", *amounts(credits=-total), tone="gold", item=counted(item, command.quantity)
    )
    return _gain(play, hero, command)


class DropItem(OnPossession):
    quantity: Quantity = 1


@character_command(undo_by="player")
def drop_item(play: Play, hero: Hero, command: DropItem) -> None:
    """Drop, lose or use up an item."""
    item = item_of(take(hero, command.possession, command.quantity), play.ruleset)
    play.tell(hero, "dropped-item", item=counted(item, command.quantity))


class SellItem(DropItem):
    # For one. Half the catalogue's price when left out.
    price: Count | None = None


@character_command(undo_by="player")
def sell_item(play: Play, hero: Hero, command: SellItem) -> None:
    """Sell an item for half its price, or for a stated one."""
    item = item_of(take(hero, command.possession, command.quantity), play.ruleset)
    total = price_of(item, command.price, resale_price(item)) * command.quantity
    add_to(hero, "credits", total, "price")
    play.tell(hero, "sold-item", *amounts(credits=total), tone="gold", item=counted(item, command.quantity))


class GiveItem(DropItem):
    to: UUID

    def other_characters(self) -> list[str]:
        return [str(self.to)]


@character_command(undo_by="player")
def give_item(play: Play, hero: Hero, command: GiveItem) -> None:
    """Hand an item to another character at the table."""
    other = recipient(play, hero, command.to)
    given = take(hero, command.possession, command.quantity)
    stow(other, given, play.new_id())
    tell_gift(play, hero, other, counted(item_of(given, play.ruleset), command.quantity))


class EditItem(OnPossession):
    """Only what is sent changes."""

    quantity: Quantity | None = None
    note: Remark | None = None
    shots_left: Shots | None = None
    # Replaces the item's whole description. A catalogue item becomes the sheet's own.
    custom: CustomItem | None = None


@character_command(undo_by="player")
def edit_item(play: Play, hero: Hero, command: EditItem) -> None:
    """Change an item's quantity, note, shots left or description."""
    owned, item = command.found_on(hero, play)
    changes: dict[str, Any] = command.model_dump(include={"quantity", "note"}, exclude_none=True)
    if command.custom:
        item = _checked(command.custom, play.ruleset)
        changes |= {"item": None, "custom": item, "worn": owned.worn and item.armor is not None}
    if command.shots_left is not None:
        capacity = (item.weapon and item.weapon.ammo) or 0
        if command.shots_left > capacity:
            raise refuse("over-capacity", "shots_left", item=item.name, count=capacity)
        changes["shots_fired"] = capacity - command.shots_left
    if owned.but(**changes) == owned:
        raise refuse("nothing-to-do")
    alter(hero, command.possession, **changes)
    play.tell(hero, "edited-item", item=item.name)


class ReloadWeapon(OnPossession):
    pass


@character_command(undo_by="player")
def reload_weapon(play: Play, hero: Hero, command: ReloadWeapon) -> None:
    """Reload a weapon. A blaster uses up a power pack."""
    owned, item = command.found_on(hero, play)
    if not item.weapon or not item.weapon.ammo or not owned.shots_fired:
        raise refuse("nothing-to-reload", "possession", item=item.name)
    supply, left = item.weapon.reloads_with, None
    if supply:
        name = known_item(play.ruleset, supply).name
        if not count_of(hero.sheet, supply):
            raise refuse("no-reload-left", "possession", supply=name)
    alter(hero, command.possession, shots_fired=0)
    if supply:
        use_up(hero, supply)
        left = phrase("supply-left", item=name, count=count_of(hero.sheet, supply))
    play.tell(hero, "reloaded", left, item=item.name)
