"""The catalogue's items, as a sheet carries them."""

from collections.abc import Iterable, Mapping

from rules.core.inventory import stow
from rules.core.phrases import Text
from rules.core.play import Figure
from rules.core.refusal import refuse
from rules.d6.gear.entries import Item
from rules.d6.gear.state import Possession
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


def shots_left(owned: Possession, item: Item) -> int | None:
    """None for what needs no ammunition."""
    return max(0, item.weapon.ammo - owned.shots_fired) if item.weapon and item.weapon.ammo else None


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
