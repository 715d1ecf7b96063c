"""An NPC's card: all that it rolls, one tap away."""

from characters.views.reader import Context
from rules.saga.figures import Figures
from rules.saga.party import card_of
from rules.saga.record import SagaRoll
from rules.saga.ruleset import Ruleset
from rules.saga.sheet import SagaSheet


def card(sheet: SagaSheet, roll: SagaRoll | None, ruleset: Ruleset) -> Context:
    return {"sheet": sheet, "state": card_of(Figures(sheet, ruleset))}
