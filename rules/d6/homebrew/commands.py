"""Adding, editing, archiving and restoring a table's own entries. None is ever deleted."""

from rules.core.command import table_command
from rules.core.refusal import Violation, refuse
from rules.core.workshop import Defined, OnHomebrew, Workshop
from rules.d6.entries import Entry, Skill, Species
from rules.d6.gear.entries import Item
from rules.d6.homebrew.checks import budget_faults, faults, table_faults
from rules.d6.homebrew.definitions import DefineItem, DefinePower, DefineSkill, DefineSpecies
from rules.d6.homebrew.merge import merged
from rules.d6.play import Play
from rules.d6.power_entries import Power
from rules.d6.table import D6Table


def _entry_faults(kind: str, entry: Entry, table: D6Table) -> list[Violation]:
    found = list(faults(kind, entry, merged(table.settings.rules_text, table.homebrew)))
    if isinstance(entry, Species) and not entry.archived and not found:
        found += budget_faults(entry, table.settings)
    return found


_WORKSHOP = Workshop(_entry_faults, table_faults)


@table_command()
def define_species(play: Play, command: DefineSpecies) -> Defined:
    """Add a homebrew species, or replace one."""
    return _WORKSHOP.define(play, "species", Species, command)


@table_command()
def define_skill(play: Play, command: DefineSkill) -> Defined:
    """Add a homebrew skill, or replace one."""
    before = play.table.homebrew.skills.get(command.key or "")
    # Sheets store an advanced skill's whole code, and only the pips over its attribute for any other.
    if before and before.advanced != (command.requires is not None):
        raise refuse("homebrew-advanced-is-fixed", "requires")
    return _WORKSHOP.define(play, "skills", Skill, command)


@table_command()
def define_power(play: Play, command: DefinePower) -> Defined:
    """Add a homebrew Force power, or replace one."""
    return _WORKSHOP.define(play, "powers", Power, command)


@table_command()
def define_item(play: Play, command: DefineItem) -> Defined:
    """Add a homebrew item, or replace one."""
    return _WORKSHOP.define(play, "items", Item, command)


@table_command()
def archive_homebrew(play: Play, command: OnHomebrew) -> None:
    """Stop offering a homebrew entry. The sheets that have it keep it."""
    _WORKSHOP.shelve(play, command.key, archived=True)


@table_command()
def restore_homebrew(play: Play, command: OnHomebrew) -> None:
    """Offer an archived homebrew entry again, or adopt one that a hero brought."""
    _WORKSHOP.shelve(play, command.key, archived=False)
