"""Finding, adding and taking away what a sheet carries in its `gear`, whatever the game."""

from collections.abc import Mapping
from typing import Annotated, Any, Protocol, Self, TypeVar

from pydantic import Field

from rules.core.model import Whole
from rules.core.phrases import Phrase, Text, phrase
from rules.core.play import Figure
from rules.core.refusal import refuse

MAX_QUANTITY = 10_000
MAX_POSSESSIONS = 300

Quantity = Annotated[int, Field(ge=1, le=MAX_QUANTITY), Whole]


class Pile(Protocol):
    """One or more of the same item."""

    @property
    def item(self) -> str | None: ...

    @property
    def quantity(self) -> int: ...

    def but(self, **changes: Any) -> Self: ...

    def spares(self, quantity: int) -> Self:
        """That many of the same, as yet unused."""


PileT = TypeVar("PileT", bound=Pile, covariant=True)


class Carrier(Protocol[PileT]):
    @property
    def gear(self) -> Mapping[str, PileT]: ...


class Ware(Protocol):
    @property
    def name(self) -> Text: ...

    @property
    def cost(self) -> int | None: ...


def counted(item: Ware, quantity: int) -> Text | Phrase:
    return item.name if quantity == 1 else phrase("several-items", item=item.name, count=quantity)


def resale_price(item: Ware) -> int | None:
    return None if item.cost is None else item.cost // 2


def price_of(item: Ware, stated: int | None, usual: int | None) -> int:
    if (price := usual if stated is None else stated) is None:
        raise refuse("needs-a-price", "price", item=item.name)
    return price


def held(sheet: Carrier[PileT], possession: str) -> PileT:
    if (owned := sheet.gear.get(possession)) is None:
        raise refuse("item-not-held", "possession")
    return owned


def count_of(sheet: Carrier[Pile], item_key: str) -> int:
    return sum(owned.quantity for owned in sheet.gear.values() if owned.item == item_key)


def use_up(hero: Figure[Any], item_key: str) -> None:
    """Takes away one of a catalogue item. Check `count_of` first, for a refusal that names it."""
    for possession, owned in sorted(hero.sheet.gear.items()):
        if owned.item == item_key:
            take(hero, possession)
            return
    raise refuse("item-not-held", "item")


def alter(hero: Figure[Any], possession: str, **changes: Any) -> None:
    hero.update(gear=hero.sheet.gear | {possession: held(hero.sheet, possession).but(**changes)})


def take(hero: Figure[Any], possession: str, quantity: int = 1) -> Any:
    """Returns what was taken. From a pile, the spares go before the one in use."""
    owned = held(hero.sheet, possession)
    if quantity > owned.quantity:
        raise refuse("not-that-many", "quantity", count=owned.quantity)
    if quantity < owned.quantity:
        alter(hero, possession, quantity=owned.quantity - quantity)
        return owned.spares(quantity)
    hero.update(gear={key: other for key, other in hero.sheet.gear.items() if key != possession})
    return owned.but(worn=False)


def stow(hero: Figure[Any], new: Pile, new_id: str) -> str:
    """Adds it to an unused pile of the very same thing, or else under `new_id`. Returns where it went."""
    gear: dict[str, Pile] = hero.sheet.gear
    if new == new.spares(new.quantity):
        for possession, owned in sorted(gear.items()):
            total = owned.quantity + new.quantity
            if total <= MAX_QUANTITY and owned == new.spares(owned.quantity):
                alter(hero, possession, quantity=total)
                return possession
    if len(gear) >= MAX_POSSESSIONS:
        raise refuse("too-many-items", name=hero.name, most=MAX_POSSESSIONS)
    hero.update(gear=gear | {new_id: new})
    return new_id
