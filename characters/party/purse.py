"""The GM's dialog for the party purse."""

from characters.party.roster import Context, Roster


def purse(roster: Roster) -> Context:
    roster.seat.require_gm()
    return {"purse": roster.seat.campaign.state.purse}
