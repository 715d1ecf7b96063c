"""What a GM may set for a D6 table."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.model import Count, Whole
from rules.core.table import TableSettings
from rules.d6.codes import DIE, DiceCode

WildOneEffect = Literal["drop", "complication", "ignore"]


class D6Settings(TableSettings):
    training: bool = True
    purchase_approval: bool = False
    destiny: bool = False
    # "gm" leaves a 1 on the wild die to the GM, roll by roll.
    wild_one: Literal["gm", WildOneEffect] = "gm"
    merged_parries: bool = False
    # A called shot gives +1D of damage or an effect.
    called_shots: bool = False
    # Over the species' own dice.
    attribute_dice: DiceCode = DiceCode(6 * DIE)
    skill_dice: DiceCode = DiceCode(7 * DIE)
    skill_cap: DiceCode = DiceCode(2 * DIE)
    extra_powers: Annotated[int, Field(ge=0, le=100), Whole] = 0
    starting_character_points: Count = 5
    starting_credits: Count = 1000
