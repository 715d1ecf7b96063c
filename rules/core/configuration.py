"""Changing a table's settings, whatever its game."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rules.core.command import Command
from rules.core.datafiles import read_data
from rules.core.phrases import Text, phrase
from rules.core.play import Scene
from rules.core.refusal import refuse

COMMON_NAMES = Path(__file__).parent / "data" / "settings.yaml"


def read_setting_names(path: Path) -> dict[str, Text]:
    """A system's own, with those that every table has."""
    return {name: Text(**words) for name, words in (read_data(COMMON_NAMES) | read_data(path)).items()}


def apply_settings(play: Scene[Any, Any, Any, Any], command: Command, names: Mapping[str, Text]) -> None:
    """Only the settings that were sent change."""
    before = play.table.settings
    settings = before.but(**{name: getattr(command, name) for name in command.model_fields_set})
    if settings == before:
        raise refuse("nothing-to-do")
    play.update_table(settings=settings)
    said = [
        phrase("correction", figure=names.get(name, name), before=_value(name, old), after=_value(name, new))
        for (name, old), (_name, new) in zip(before, settings, strict=True)
        if old != new
    ]
    play.announce("settings-changed", changes=said)


def _value(name: str, value: object) -> object:
    if isinstance(value, bool):
        return phrase("figure-yes" if value else "figure-no")
    if isinstance(value, str):
        return phrase(f"{name.replace('_', '-')}-{value}")
    return value
