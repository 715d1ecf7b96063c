"""Rolls with consequences. A point or the GM's choice changes a total later, so they can be settled anew."""

from abc import abstractmethod
from typing import ClassVar

from rules.core.changes import Change, Json, diff, revert, still_holds
from rules.core.model import Frozen
from rules.core.refusal import refuse
from rules.d6.play import Hero, Play
from rules.d6.record import Outcome, Roll, Settlement
from rules.d6.rolling import keep
from rules.d6.sheet import SHEET_UNDO, Sheet

_KINDS: dict[str, type["Stakes"]] = {}


class Stakes(Frozen):
    """What depends on a roll. It is stored with the roll, under `kind`, which is therefore permanent."""

    kind: ClassVar[str]

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: object) -> None:
        if _KINDS.setdefault(cls.kind, cls) is not cls:
            raise ValueError(f"Two kinds of stakes are named {cls.kind}")

    @abstractmethod
    def apply(self, play: Play, hero: Hero, roll: Roll) -> Outcome:
        """Does to the characters what the roll's total calls for, and tells the table."""


def settle(play: Play, hero: Hero, roll: Roll, stakes: Stakes) -> Roll:
    before = {figure.id: figure.sheet for figure in play.figures.values()}
    outcome = stakes.apply(play, hero, roll)
    effects = {
        figure.id: diff(before[figure.id].model_dump(mode="json"), figure.sheet.model_dump(mode="json"))
        for figure in play.figures.values()
    }
    settlement = Settlement(
        kind=stakes.kind, stakes=stakes.model_dump(mode="json"), effects=effects, outcome=outcome
    )
    return keep(play, roll.but(settlement=settlement))


def settle_again(play: Play, roll: Roll) -> Roll:
    """Takes back what the roll did, then applies its new total."""
    if roll.group and roll.group[-1] != roll.id:
        # The last roll of a group holds the stakes of them all.
        keep(play, roll)
        settle_again(play, play.rolls[roll.group[-1]])
        return roll
    if roll.settlement is None:
        return keep(play, roll)
    for character_id, changes in roll.settlement.effects.items():
        figure = play.figure(character_id)
        now = figure.sheet.model_dump(mode="json")
        if not all(_can_take_back(now, change) for change in changes):
            raise refuse("roll-is-past", "roll")
        figure.sheet = Sheet.model_validate(revert(now, changes, SHEET_UNDO))
    stakes = _KINDS[roll.settlement.kind].model_validate(roll.settlement.stakes)
    return settle(play, play.figure(roll.character), roll, stakes)


def _can_take_back(sheet: Json, change: Change) -> bool:
    if SHEET_UNDO.is_counter(change):
        return sheet[change["path"][0]] >= change["after"] - change["before"]
    return SHEET_UNDO.is_loose(change) or still_holds(sheet, change)
