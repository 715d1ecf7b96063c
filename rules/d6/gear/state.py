"""What a character carries, as it is stored."""

from typing import Literal, Self

from pydantic import model_validator

from rules.core.inventory import Quantity
from rules.core.model import Frozen, Key, Remark
from rules.core.refusal import refuse
from rules.d6.gear.entries import CustomItem, Shots

ArmorCondition = Literal["intact", "dented", "damaged", "useless", "destroyed"]


class Possession(Frozen):
    # A catalogue key, or else an item of the sheet's own.
    item: Key | None = None
    custom: CustomItem | None = None
    quantity: Quantity = 1
    note: Remark = ""
    worn: bool = False
    condition: ArmorCondition = "intact"
    # Since the last reload, so that a new weapon is loaded whatever its capacity.
    shots_fired: Shots = 0

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.item is None) == (self.custom is None):
            raise refuse("give-one-of", "item", choices=["item", "custom"])
        return self

    def spares(self, quantity: int) -> Self:
        return self.but(quantity=quantity, worn=False, shots_fired=0, condition="intact")
