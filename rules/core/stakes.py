"""What a roll did to the characters. It is kept with the roll, to be taken back when its total changes."""

from collections.abc import Callable
from typing import Any

from rules.core.changes import Change, Json, UndoPolicy, diff, revert, still_holds
from rules.core.model import Frozen
from rules.core.phrases import Phrase, Text
from rules.core.play import Scene, Tone
from rules.core.refusal import refuse


class Outcome(Frozen):
    """What came of a roll that had something at stake."""

    text: Text | Phrase
    tone: Tone = ""


class Settlement(Frozen):
    """What was at stake and what it did to each character, so that a later die can settle it anew."""

    kind: str
    stakes: Json
    effects: dict[str, list[Change]]
    outcome: Outcome


def settlement_of(
    play: Scene[Any, Any, Any, Any], kind: str, stakes: Frozen, apply: Callable[[], Outcome]
) -> Settlement:
    before = {figure.id: figure.sheet for figure in play.figures.values()}
    outcome = apply()
    effects = {
        figure.id: diff(before[figure.id].model_dump(mode="json"), figure.sheet.model_dump(mode="json"))
        for figure in play.figures.values()
    }
    return Settlement(kind=kind, stakes=stakes.model_dump(mode="json"), effects=effects, outcome=outcome)


def take_back(play: Scene[Any, Any, Any, Any], settlement: Settlement, undo: UndoPolicy) -> None:
    for character_id, changes in settlement.effects.items():
        figure = play.figure(character_id)
        now = figure.sheet.model_dump(mode="json")
        if not all(_can_take_back(now, change, undo) for change in changes):
            raise refuse("roll-is-past", "roll")
        figure.sheet = figure.sheet.model_validate(revert(now, changes, undo))


def _can_take_back(sheet: Json, change: Change, undo: UndoPolicy) -> bool:
    if undo.is_counter(change):
        return sheet[change["path"][0]] >= change["after"] - change["before"]
    return undo.is_loose(change) or still_holds(sheet, change)
