"""Where a character stands with the dark side, as readers get it."""

from rules.core.model import Frozen
from rules.d6.codes import DiceCode
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet
from rules.d6.temptation.calling import calling_difficulty
from rules.d6.temptation.state import Toll
from rules.d6.temptation.terms import lure_pips


class TemptationView(Frozen):
    # The dice on offer.
    lure: DiceCode
    accepts_lure: bool
    calls: int
    # Of the next call.
    difficulty_meaning_harm: int
    difficulty_meaning_no_harm: int
    tolls: list[Toll]
    atoning: bool
    good_adventures: int


def temptation_view(sheet: Sheet, ruleset: Ruleset) -> TemptationView:
    state = sheet.temptation
    return TemptationView(
        lure=DiceCode(lure_pips(sheet)),
        accepts_lure=state.accepts_lure,
        calls=state.calls,
        difficulty_meaning_harm=calling_difficulty(sheet, ruleset, means_harm=True),
        difficulty_meaning_no_harm=calling_difficulty(sheet, ruleset, means_harm=False),
        tolls=[toll for _, toll in sorted(state.tolls.items())],
        atoning=state.atoning,
        good_adventures=state.good_adventures,
    )
