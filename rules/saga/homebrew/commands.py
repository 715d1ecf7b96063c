"""The GM's commands on a Saga Edition table's own entries."""

from rules.core.command import table_command
from rules.core.workshop import Defined, OnHomebrew, Workshop
from rules.saga.destiny.entries import Maneuver
from rules.saga.entries import Perk
from rules.saga.homebrew.checks import entry_faults, table_faults
from rules.saga.homebrew.definitions import DefineFeat, DefineSagaPower, DefineTalent, DefineUnleashed
from rules.saga.homebrew.state import HomebrewFeat
from rules.saga.play import Play
from rules.saga.power_entries import SagaPower

_WORKSHOP = Workshop(entry_faults, table_faults)


@table_command()
def define_feat(play: Play, command: DefineFeat) -> Defined:
    """Add a homebrew feat, or replace one."""
    return _WORKSHOP.define(play, "feats", HomebrewFeat, command)


@table_command()
def define_talent(play: Play, command: DefineTalent) -> Defined:
    """Add a homebrew talent to a tree, or replace one."""
    return _WORKSHOP.define(play, "talents", Perk, command)


@table_command()
def define_power(play: Play, command: DefineSagaPower) -> Defined:
    """Add a homebrew Force power, or replace one."""
    return _WORKSHOP.define(play, "powers", SagaPower, command)


@table_command()
def define_unleashed(play: Play, command: DefineUnleashed) -> Defined:
    """Add a homebrew unleashed ability, or replace one."""
    return _WORKSHOP.define(play, "unleashed", Maneuver, command)


@table_command()
def archive_homebrew(play: Play, command: OnHomebrew) -> None:
    """Stop offering a homebrew entry. The sheets that have it keep it."""
    _WORKSHOP.shelve(play, command.key, archived=True)


@table_command()
def restore_homebrew(play: Play, command: OnHomebrew) -> None:
    """Offer an archived homebrew entry again, or adopt one that a hero brought."""
    _WORKSHOP.shelve(play, command.key, archived=False)
