"""The table's count of its adventures, whatever its game."""

from typing import Any

from rules.core.command import Command
from rules.core.model import Remark
from rules.core.play import Scene, because
from rules.core.refusal import refuse


class StartAdventure(Command):
    title: Remark = ""


def announce_start(play: Scene[Any, Any, Any, Any], title: str) -> None:
    if play.table.adventuring:
        raise refuse("adventure-under-way")
    play.update_table(adventure=play.table.adventure + 1, adventuring=True, round=1)
    play.announce("adventure-started", because(title), tone="gold", number=play.table.adventure)


def announce_end(play: Scene[Any, Any, Any, Any], reason: str) -> None:
    # A GM who never said that the adventure had started may still end it.
    number = play.table.adventure + (not play.table.adventuring)
    play.update_table(adventure=number, adventuring=False, round=1)
    play.announce("adventure-ended", because(reason), tone="gold", number=number)
