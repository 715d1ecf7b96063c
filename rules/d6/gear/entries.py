"""What an item is. Every field is bounded, since homebrew and custom items arrive in this shape."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules.core.entry_texts import NameText, RemarkText
from rules.core.model import Count, Frozen, Key, Whole
from rules.core.phrases import Text
from rules.core.refusal import refuse
from rules.d6.codes import DiceCode
from rules.d6.entries import AttributeKey, Entry, Level

Category = Literal["ranged", "melee", "explosive", "armor", "gear"]
DamageType = Literal["energy", "physical"]
RangeBand = Literal["point-blank", "short", "medium", "long"]

DAMAGE_TYPES: tuple[DamageType, ...] = ("physical", "energy")
NO_DICE = DiceCode(0)
MAX_BLAST_ZONES = 6

Meters = Annotated[int, Field(ge=0, le=1_000_000), Whole]
Shots = Annotated[int, Field(ge=0, le=10_000), Whole]
Small = Annotated[int, Field(ge=1, le=100), Whole]


class WeaponRanges(Frozen):
    """Where each band ends, in metres. Under `point_blank` is point-blank."""

    point_blank: Meters = 3
    short: Meters
    medium: Meters
    long: Meters

    @model_validator(mode="after")
    def _grow(self) -> Self:
        if not self.short <= self.medium <= self.long:
            raise refuse("ranges-out-of-order", "ranges")
        return self


class BlastZone(Frozen):
    radius: Meters
    damage: DiceCode


class WeaponProfile(Frozen):
    skill: Key
    # With `adds_strength`, what the weapon adds. With `blast`, that of the first zone.
    damage: DiceCode
    adds_strength: bool = False
    max_damage: DiceCode | None = None
    damage_type: DamageType = "energy"
    stun: Literal["never", "setting", "always"] = "never"
    # In melee. With ranges too, the weapon can be thrown.
    difficulty: Level | None = None
    ranges: WeaponRanges | None = None
    thrown_skill: Key | None = None
    thrown_damage: DiceCode | None = None
    # Added to the difficulty at long range.
    long_range_penalty: Small | None = None
    blast: Annotated[list[BlastZone], Field(max_length=MAX_BLAST_ZONES)] = []
    # Shots in one load, and shots a round; no limit when left out.
    ammo: Annotated[Shots, Field(ge=1)] | None = None
    fire_rate: Small | None = None
    # The item that a reload uses up, if any.
    reloads_with: Key | None = None
    single_use: bool = False
    # Missing the difficulty by this much hits the wielder.
    backfire_margin: Small | None = None


class ArmorProfile(Frozen):
    physical: DiceCode = NO_DICE
    energy: DiceCode = NO_DICE
    penalty: DiceCode = NO_DICE
    penalized: Annotated[list[AttributeKey], Field(max_length=6)] = ["dexterity"]


class SkillBonus(Frozen):
    """Dice that count only when the item is put to use, as `when` says."""

    skill: Key
    code: DiceCode
    when: RemarkText = Text.same("")


class Item(Entry):
    name: NameText
    category: Category = "gear"
    # None is not sold.
    cost: Count | None = None
    description: RemarkText = Text.same("")
    weapon: WeaponProfile | None = None
    armor: ArmorProfile | None = None
    bonuses: Annotated[list[SkillBonus], Field(max_length=10)] = []

    @property
    def skills(self) -> set[str]:
        """The keys of the skills that it names."""
        wielded = (self.weapon.skill, self.weapon.thrown_skill) if self.weapon else ()
        return {key for key in wielded if key} | {bonus.skill for bonus in self.bonuses}


class CustomItem(Item):
    """An item that only one sheet knows."""

    key: Literal["custom"] = "custom"
    page: None = None
