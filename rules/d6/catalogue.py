"""The D6 data files, loaded and cross-checked once for each `rules_text`."""

from functools import cache, cached_property
from pathlib import Path
from typing import Self

from pydantic import model_validator

from rules.core.datafiles import overlaid, read_data, read_entries
from rules.core.model import Frozen
from rules.core.table import RulesText
from rules.d6.entries import Attribute, DifficultyLevel, PlainDice, Skill, Species, WoundLevel
from rules.d6.gear.entries import Item
from rules.d6.power_entries import Power

DATA = Path(__file__).parent / "data"


class Catalogue(Frozen):
    attributes: dict[str, Attribute]
    force_skills: dict[str, Attribute]
    difficulties: dict[str, DifficultyLevel]
    wounds: dict[str, WoundLevel]
    incapacitated_minutes: PlainDice
    skills: dict[str, Skill]
    species: dict[str, Species]
    powers: dict[str, Power]
    items: dict[str, Item]

    @cached_property
    def advanced_skills(self) -> dict[str, list[str]]:
        """The advanced skills that rest on each ordinary one."""
        resting: dict[str, list[str]] = {}
        for skill in self.skills.values():
            if skill.requires:
                resting.setdefault(skill.requires.skill, []).append(skill.key)
        return resting

    @model_validator(mode="after")
    def _names_only_what_exists(self) -> Self:
        skills = {key for one in self.species.values() for key in one.special_skills + one.doubled_skills}
        for skill in self.skills.values():
            named = skill.fallback, skill.merged_into, skill.requires.skill if skill.requires else None
            skills |= {key for key in named if key}
        skills |= {key for item in self.items.values() for key in item.skills}
        powers = {key for power in self.powers.values() for key in power.requires}
        if unknown := (skills - self.skills.keys()) | (powers - self.powers.keys()):
            raise ValueError(f"The catalogue names what it does not hold: {sorted(unknown)}")
        return self


@cache
def catalogue(rules_text: RulesText = "table") -> Catalogue:
    data = read_data(DATA / "basics.yaml")
    for table in ("attributes", "force_skills", "difficulties", "wounds"):
        data[table] = {key: {"key": key, **entry} for key, entry in data[table].items()}
    for name in ("skills", "species", "powers", "items"):
        data[name] = read_entries(DATA / f"{name}.yaml")
    if rules_text == "book":
        data = overlaid(data, read_data(DATA / "book.yaml"))
    return Catalogue.model_validate(data)
