"""Changing a table's settings."""

from typing import Any

from rules.core.command import Command, table_command
from rules.core.refusal import refuse
from rules.d6.play import Play
from rules.d6.settings import D6Settings


class ChangeD6Settings(D6Settings, Command):
    """Only the settings that are sent change."""


@table_command()
def change_settings(play: Play, command: ChangeD6Settings) -> None:
    """Change some of the table's settings. No sheet is altered."""
    changes: dict[str, Any] = {name: getattr(command, name) for name in command.model_fields_set}
    settings = play.table.settings.but(**changes)
    if settings == play.table.settings:
        raise refuse("nothing-to-do")
    play.update_table(settings=settings)
    play.announce("settings-changed")
