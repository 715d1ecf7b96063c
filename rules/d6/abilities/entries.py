"""What a species can do, as the catalogue holds it."""

from typing import Literal

from rules.core.model import Frozen, Key
from rules.core.phrases import Text
from rules.d6.codes import Adjustment, DiceCode
from rules.d6.keys import AttributeKey, Level


class AbilityBonus(Frozen):
    """Dice on some rolls: always, in a circumstance that the roller claims, or while in a state."""

    modifier: Adjustment
    applies: Literal["always", "circumstance", "state"] = "circumstance"
    # A few words that name the circumstance, where the ability's name would not.
    when: Text | None = None
    skills: list[Key] = []
    # These attributes, rolled by themselves.
    attributes: list[AttributeKey] = []
    # These attributes, and every skill under them.
    under: list[AttributeKey] = []
    force_skills: bool = False
    # A penalty stops at this code.
    floor: DiceCode | None = None

    @property
    def pips(self) -> int:
        """It always changes the code, so a bare `+2` is two pips."""
        return self.modifier.pips + self.modifier.flat


class CalmingRoll(Frozen):
    difficulty: Level
    # In place of the state's own.
    modifier: Adjustment = Adjustment()


class Calming(Frozen):
    attribute: AttributeKey
    enemies_present: CalmingRoll
    enemies_gone: CalmingRoll


class Ability(Frozen):
    key: Key
    name: Text
    description: Text
    kind: Literal["talent", "special-skill", "story"] = "talent"
    bonus: AbilityBonus | None = None
    # Of the states of one group, one holds at a time.
    group: Key | None = None
    # While in the state.
    brawling_damage: DiceCode | None = None
    # The roll that ends the state, which otherwise ends at will.
    calming: Calming | None = None
    # The skill whose failed roll may be made again, once.
    retry: Key | None = None

    @property
    def is_state(self) -> bool:
        return self.bonus is not None and self.bonus.applies == "state"
