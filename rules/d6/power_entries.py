"""A Force power, as the catalogue describes it. A GM's own powers use the same model, hence its bounds."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rules.core.definitions import LONGEST_TEXT
from rules.core.model import Frozen, Key, Total
from rules.core.phrases import Text
from rules.core.refusal import refuse
from rules.d6.codes import DiceCode
from rules.d6.entries import Entry, ForceSkillKey, Level, Wound


def _bounded(text: Text) -> Text:
    if any(len(words) > LONGEST_TEXT or "\x00" in words for words in (text.en, text.fr)):
        raise refuse("power-text-unfit", limit=LONGEST_TEXT)
    return text


PowerText = Annotated[Text, AfterValidator(_bounded)]


class PowerOption(Frozen):
    """One of the cases that set a roll's difficulty."""

    name: PowerText
    difficulty: Level | Total
    # The subject's states that select this option by themselves.
    wounds: Annotated[list[Wound], Field(max_length=7)] = []
    # The roll of an attack's damage is added to the difficulty.
    adds_damage: bool = False
    # What a thing of this weight does when it is hurled, and at which scale.
    damage: DiceCode | None = None
    damage_scale: Literal["character", "speeder", "starfighter"] = "character"


class PowerStep(Frozen):
    """The roll of one of a power's skills."""

    # Used when there are no options.
    difficulty: Level | Total = "moderate"
    options: Annotated[dict[Key, PowerOption], Field(max_length=12)] = {}
    relationship: bool = False
    proximity: bool = False
    # The target's Control or Perception roll is `always` the difficulty; or, if the target resists, it is
    # used `instead` of the difficulty, or `added` to it.
    resistance: Literal["none", "always", "instead", "added"] = "none"
    # Perception does not resist it.
    control_only: bool = False
    # What else the GM may add.
    note: PowerText | None = None


class Power(Entry):
    description: PowerText = Text.same("")
    skills: Annotated[list[ForceSkillKey], Field(min_length=1, max_length=3)]
    # A skill with no step here is a plain Moderate roll.
    steps: dict[ForceSkillKey, PowerStep] = {}
    requires: Annotated[list[Key], Field(max_length=30)] = []
    # `other` needs a person besides the user; `any` may have a target.
    target: Literal["self", "other", "any"] = "any"
    keep_up: bool = False
    # One round, when there is none.
    time: PowerText | None = None
    costs_force_point: bool = False
    # When using it gives a Dark Side Point.
    dark: Literal["never", "always", "to-attack"] = "never"

    def step(self, skill: ForceSkillKey) -> PowerStep:
        return self.steps.get(skill) or PowerStep()

    @model_validator(mode="after")
    def _rolls_each_skill_once(self) -> Self:
        if len(set(self.skills)) < len(self.skills) or self.steps.keys() - set(self.skills):
            raise refuse("power-skills-unfit", "skills")
        return self


class PowerModifier(Entry):
    """A row of the relationship table or of the proximity table."""

    modifier: int
