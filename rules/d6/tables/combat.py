"""The shapes of the combat tables."""

from rules.core.model import Frozen, Key
from rules.core.phrases import Text
from rules.d6.codes import DiceCode
from rules.d6.tables.bands import NamedBand


class Advantage(Frozen):
    name: Text
    bonus: int
    or_more: bool = False


class NamedDice(Frozen):
    name: Text
    dice: DiceCode


class Cover(Frozen):
    name: Text
    dice: DiceCode | None = None


class ProtectionBand(NamedBand):
    absorbs: DiceCode | None = None
    weapon_damage_lost: DiceCode | None = None
    weapon_difficulty: int = 0
    weapon_usable: bool = True


class ExtraDifficulty(Frozen):
    least: int
    most: int


class CombatTables(Frozen):
    advantages: dict[Key, Advantage]
    cover: dict[Key, Cover]
    obstacles: dict[Key, NamedDice]
    protection: dict[Key, ProtectionBand]
    scales: dict[Key, NamedDice]
    grenade_directions: dict[int, Text]
    round_seconds: int
    unseen_point: ExtraDifficulty
    parry_against_unarmed: int
    attack_against_unarmed: int
    combined_pips_each: int
