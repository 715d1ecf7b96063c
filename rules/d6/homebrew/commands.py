"""Adding, editing, archiving and restoring a table's own entries. None is ever deleted."""

from rules.core.command import Command, table_command
from rules.core.homebrew import homebrew_key
from rules.core.model import Frozen, Key
from rules.core.phrases import phrase
from rules.core.refusal import Refusal, refuse
from rules.d6.entries import Entry, Skill, Species
from rules.d6.gear.entries import Item
from rules.d6.homebrew.checks import budget_faults, faults, table_faults
from rules.d6.homebrew.definitions import DefineItem, DefinePower, DefineSkill, DefineSpecies, Definition
from rules.d6.homebrew.merge import merged
from rules.d6.homebrew.state import Kind
from rules.d6.play import Play
from rules.d6.power_entries import Power

MAX_PER_KIND = 200


class Defined(Frozen):
    key: Key


class OnHomebrew(Command):
    key: Key


@table_command()
def define_species(play: Play, command: DefineSpecies) -> Defined:
    """Add a homebrew species, or replace one."""
    return _define(play, "species", Species, command)


@table_command()
def define_skill(play: Play, command: DefineSkill) -> Defined:
    """Add a homebrew skill, or replace one."""
    before = play.table.homebrew.skills.get(command.key or "")
    # Sheets store an advanced skill's whole code, and only the pips over its attribute for any other.
    if before and before.advanced != (command.requires is not None):
        raise refuse("homebrew-advanced-is-fixed", "requires")
    return _define(play, "skills", Skill, command)


@table_command()
def define_power(play: Play, command: DefinePower) -> Defined:
    """Add a homebrew Force power, or replace one."""
    return _define(play, "powers", Power, command)


@table_command()
def define_item(play: Play, command: DefineItem) -> Defined:
    """Add a homebrew item, or replace one."""
    return _define(play, "items", Item, command)


@table_command()
def archive_homebrew(play: Play, command: OnHomebrew) -> None:
    """Stop offering a homebrew entry. The sheets that have it keep it."""
    _shelve(play, command.key, archived=True)


@table_command()
def restore_homebrew(play: Play, command: OnHomebrew) -> None:
    """Offer an archived homebrew entry again, or adopt one that a hero brought."""
    _shelve(play, command.key, archived=False)


def _define(play: Play, kind: Kind, model: type[Entry], command: Definition) -> Defined:
    held = getattr(play.table.homebrew, kind)
    before = held.get(command.key)
    if command.key and before is None:
        raise refuse("unknown-homebrew", "key")
    if before is None and len(held) >= MAX_PER_KIND:
        raise refuse("too-much-homebrew", most=MAX_PER_KIND)
    identity = {
        "key": command.key or homebrew_key(play.new_id()),
        "archived": bool(before and before.archived),
    }
    entry = model.model_validate(command.entry_fields() | identity)
    _keep(play, kind, entry, "homebrew-edited" if before else "homebrew-added")
    return Defined(key=entry.key)


def _shelve(play: Play, key: str, archived: bool) -> None:
    for kind, entry in play.table.homebrew.entries():
        if entry.key == key:
            news = "homebrew-archived" if archived else "homebrew-restored"
            return _keep(play, kind, entry.but(archived=archived), news)
    raise refuse("unknown-homebrew", "key")


def _keep(play: Play, kind: Kind, entry: Entry, news: str) -> None:
    table = play.table.but(homebrew=play.table.homebrew.holding(kind, entry))
    if table == play.table:
        raise refuse("nothing-to-do")
    found = list(faults(kind, entry, merged(table.settings.rules_text, table.homebrew)))
    if isinstance(entry, Species) and not entry.archived and not found:
        found += budget_faults(entry, table.settings)
    if entry.archived and not found:
        already = table_faults(play.table)
        found += [fault.but(field="key") for fault in table_faults(table) if fault not in already]
    if found:
        raise Refusal(*found)
    play.table = table
    play.announce(news, kind=phrase(f"homebrew-{kind}"), entry=entry.name)
