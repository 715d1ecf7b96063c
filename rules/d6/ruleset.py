"""The rules one table plays by: the catalogue, seen through its settings."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TypeVar

from rules.core.refusal import refuse
from rules.d6.catalogue import Catalogue
from rules.d6.entries import Entry, Level, Skill
from rules.d6.homebrew.merge import merged
from rules.d6.settings import D6Settings
from rules.d6.table import D6Table

EntryT = TypeVar("EntryT", bound=Entry)


@dataclass(frozen=True)
class Ruleset:
    catalogue: Catalogue
    settings: D6Settings

    def offers(self, skill: Skill, species: str | None) -> bool:
        """Whether lists of skills show this one to a character who does not have it yet."""
        if skill.archived:
            return False
        if skill.species_only:
            found = self.catalogue.species.get(species or "")
            return found is not None and skill.key in found.special_skills
        if skill.merged_into and self.settings.merged_parries:
            return False
        return skill.offered_by in (None, self.settings.rules_text)

    def is_reaction(self, skill: Skill) -> bool:
        if skill.reaction or not self.settings.merged_parries:
            return skill.reaction
        return any(parry.merged_into == skill.key for parry in self.catalogue.skills.values())

    def number(self, difficulty: int | Level) -> int:
        return difficulty if isinstance(difficulty, int) else self.catalogue.difficulties[difficulty].number


def on_offer(entries: Mapping[str, EntryT], owned: Collection[str | None] = ()) -> list[EntryT]:
    """The species, powers or items that a list shows: all but archived ones that are not `owned`."""
    return [entry for entry in entries.values() if not entry.archived or entry.key in owned]


def require_on_offer(entry: Entry, field: str) -> None:
    if entry.archived:
        raise refuse("entry-archived", field, entry=entry.name)


def ruleset_of(table: D6Table) -> Ruleset:
    return Ruleset(merged(table.settings.rules_text, table.homebrew), table.settings)
