"""The GM's dialogs at a Saga Edition table."""

from campaigns.access import Seat
from characters.access import Access
from characters.party.roster import Context, Roster


def points(access: Access[Seat]) -> Context:
    access.seat.require_gm()
    return {}


def whole_party(roster: Roster) -> Context:
    roster.seat.require_gm()
    return {"party": [hero for hero in roster.party if not hero.state.health.dead]}


def end_adventure(roster: Roster) -> Context:
    roster.seat.require_gm()
    return {"shares": [(hero, f"heroes.{hero.id}") for hero in roster.party]}
