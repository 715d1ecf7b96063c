"""What a character can roll, and the code each has before the situation is counted."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self, cast

from pydantic import model_validator

from rules.core.command import Command
from rules.core.model import Key
from rules.core.phrases import Text, Wording, phrase
from rules.core.refusal import refuse
from rules.d6.codes import DiceCode
from rules.d6.entries import AttributeKey, ForceSkillKey, Skill
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet

TraitKind = Literal["attribute", "skill", "specialization", "force-skill"]


class Term(NamedTuple):
    """One labelled part of a sum of dice."""

    label: Wording
    pips: int
    # A Force Point doubles what is the character's own, not what equipment adds.
    equipment: bool = False


@dataclass(slots=True)
class Trait:
    kind: TraitKind
    key: str
    name: Text
    code: DiceCode
    attribute: AttributeKey | None = None
    skill: Skill | None = None
    trained: bool = True
    reaction: bool = False

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.key}"

    @property
    def field(self) -> str:
        """The field of a `TraitChoice` that names it."""
        return "skill" if self.kind == "force-skill" else self.kind


class TraitChoice(Command):
    attribute: AttributeKey | None = None
    # A skill's key, or `control`, `sense` or `alter`.
    skill: Key | None = None
    specialization: Key | None = None

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if [self.attribute, self.skill, self.specialization].count(None) != 2:
            raise refuse("give-one-of", "skill", choices=["attribute", "skill", "specialization"])
        return self

    def of(self, sheet: Sheet, ruleset: Ruleset) -> Trait:
        if self.attribute:
            return attribute_trait(sheet, ruleset, self.attribute)
        if self.skill:
            return skill_trait(sheet, ruleset, self.skill)
        return specialization_trait(sheet, ruleset, self.specialization or "")


def attribute_pips(sheet: Sheet, key: AttributeKey) -> int:
    code = sheet.attributes.get(key)
    return code.pips if code else 0


def base_pips(sheet: Sheet, skill: Skill) -> int:
    """What the pips stored for this skill, or for a specialisation of it, are counted from."""
    return 0 if skill.advanced else attribute_pips(sheet, skill.attribute)


def skill_code(sheet: Sheet, skill: Skill) -> DiceCode:
    """The code written on the sheet for this very skill."""
    return DiceCode(max(0, base_pips(sheet, skill) + sheet.skills.get(skill.key, 0)))


def known_skill(ruleset: Ruleset, key: str, field: str = "skill") -> Skill:
    if (skill := ruleset.catalogue.skills.get(key)) is None:
        raise refuse("unknown-skill", field, skill=key)
    return skill


def attribute_trait(sheet: Sheet, ruleset: Ruleset, key: AttributeKey) -> Trait:
    name = ruleset.catalogue.attributes[key].name
    return Trait("attribute", key, name, DiceCode(attribute_pips(sheet, key)), attribute=key)


def skill_trait(sheet: Sheet, ruleset: Ruleset, key: str) -> Trait:
    if key in ruleset.catalogue.force_skills:
        return _force_trait(sheet, ruleset, cast(ForceSkillKey, key))
    skill = known_skill(ruleset, key)
    trained = key in sheet.skills
    if skill.advanced and not trained:
        raise refuse("skill-not-learned", "skill", skill=skill.name)
    if skill.merged_into and ruleset.settings.merged_parries and not trained:
        return skill_trait(sheet, ruleset, skill.merged_into)
    rolled = skill
    if skill.fallback and not trained:
        rolled = ruleset.catalogue.skills[skill.fallback]
    code = skill_code(sheet, rolled)
    return Trait("skill", key, skill.name, code, skill.attribute, skill, trained, ruleset.is_reaction(skill))


def specialization_trait(sheet: Sheet, ruleset: Ruleset, key: str) -> Trait:
    if (owned := sheet.specializations.get(key)) is None:
        raise refuse("unknown-specialization", "specialization", specialization=key)
    skill = ruleset.catalogue.skills[owned.skill]
    code = DiceCode(max(0, base_pips(sheet, skill) + owned.pips))
    name = Text.same(owned.name)
    return Trait("specialization", key, name, code, skill.attribute, skill, True, ruleset.is_reaction(skill))


def _force_trait(sheet: Sheet, ruleset: Ruleset, key: ForceSkillKey) -> Trait:
    name = ruleset.catalogue.force_skills[key].name
    if key not in sheet.force_skills:
        raise refuse("skill-not-learned", "skill", skill=name)
    return Trait("force-skill", key, name, sheet.force_skills[key])


def label_of(trait: Trait) -> Wording:
    """Its name away from the sheet, where a specialisation needs its skill's."""
    if trait.kind == "specialization" and trait.skill:
        return phrase("specialization-of", skill=trait.skill.name, specialization=trait.name)
    return trait.name
