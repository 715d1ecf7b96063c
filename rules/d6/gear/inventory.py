"""Finding, adding and taking away what a sheet carries."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.core.phrases import Text
from rules.core.play import Figure
from rules.core.refusal import refuse
from rules.d6.gear.entries import Item
from rules.d6.gear.state import MAX_POSSESSIONS, MAX_QUANTITY, Possession
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet


def known_item(ruleset: Ruleset, key: str, field: str = "item") -> Item:
    if (item := ruleset.catalogue.items.get(key)) is None:
        raise refuse("unknown-item", field, item=key)
    return item


def item_of(owned: Possession, ruleset: Ruleset) -> Item:
    """What this table's catalogue lacks is kept as plain gear, so that the sheet still loads."""
    if owned.custom:
        return owned.custom
    key = owned.item or ""
    return ruleset.catalogue.items.get(key) or Item(key=key, name=Text.same(key[:80]))


def held(sheet: Sheet, possession: str) -> Possession:
    if (owned := sheet.gear.get(possession)) is None:
        raise refuse("item-not-held", "possession")
    return owned


def count_of(sheet: Sheet, item_key: str) -> int:
    return sum(owned.quantity for owned in sheet.gear.values() if owned.item == item_key)


def shots_left(owned: Possession, item: Item) -> int | None:
    """None for what needs no ammunition."""
    return max(0, item.weapon.ammo - owned.shots_fired) if item.weapon and item.weapon.ammo else None


def use_up(hero: Figure[Sheet], item_key: str) -> None:
    """Takes away one of a catalogue item. Check `count_of` first, for a refusal that names it."""
    for possession, owned in sorted(hero.sheet.gear.items()):
        if owned.item == item_key:
            take(hero, possession)
            return
    raise refuse("item-not-held", "item")


def alter(hero: Figure[Sheet], possession: str, **changes: Any) -> None:
    hero.update(gear=hero.sheet.gear | {possession: held(hero.sheet, possession).but(**changes)})


def take(hero: Figure[Sheet], possession: str, quantity: int = 1) -> Possession:
    """Returns what was taken. From a pile, the spares go before the one in use."""
    owned = held(hero.sheet, possession)
    if quantity > owned.quantity:
        raise refuse("not-that-many", "quantity", count=owned.quantity)
    if quantity < owned.quantity:
        alter(hero, possession, quantity=owned.quantity - quantity)
        return owned.but(quantity=quantity, worn=False, shots_fired=0, condition="intact")
    hero.update(gear={key: other for key, other in hero.sheet.gear.items() if key != possession})
    return owned.but(worn=False)


def stow(hero: Figure[Sheet], new: Possession, new_id: str) -> str:
    """Adds it to a pile of the very same thing, or else under `new_id`. Returns where it went."""
    for possession, owned in sorted(hero.sheet.gear.items()):
        total = owned.quantity + new.quantity
        if total <= MAX_QUANTITY and not owned.worn and owned == new.but(quantity=owned.quantity):
            is_fresh = new.condition == "intact" and not new.shots_fired
            if is_fresh:
                alter(hero, possession, quantity=total)
                return possession
    if len(hero.sheet.gear) >= MAX_POSSESSIONS:
        raise refuse("too-many-items", name=hero.name, most=MAX_POSSESSIONS)
    hero.update(gear=hero.sheet.gear | {new_id: new})
    return new_id


def equipped(sheet: Sheet, ruleset: Ruleset, items: Mapping[str, int] | Iterable[str | Possession]) -> Sheet:
    """The sheet with these too, worn and loaded: catalogue keys, keys with quantities, or possessions."""
    if isinstance(items, Mapping):
        items = [Possession(item=key, quantity=quantity) for key, quantity in items.items()]
    bearer = Figure("", "", sheet)
    for one in items:
        new = Possession(item=one) if isinstance(one, str) else one
        item = new.custom or known_item(ruleset, new.item or "")
        stow(bearer, new.but(worn=item.armor is not None), _free_id(bearer.sheet, item.key))
    return bearer.sheet


def _free_id(sheet: Sheet, key: str) -> str:
    candidate, number = key, 1
    while candidate in sheet.gear:
        number += 1
        candidate = f"{key[:90]}-{number}"
    return candidate
