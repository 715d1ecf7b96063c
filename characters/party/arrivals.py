"""Heroes on their way into the party, whatever the game system."""

from characters.access import Access
from characters.party.roster import Context, Roster
from characters.services.moves import arrival_notes

# A veteran departs from a starting hero for good, so after this many events only the card says so.
NEWCOMER_EVENTS = 30


def arrivals(roster: Roster) -> Context:
    seat, findings = roster.seat, roster.findings
    recent = seat.campaign.last_event - NEWCOMER_EVENTS
    return {
        "pending": [(hero, findings.get(hero), arrival_notes(Access(seat, hero))) for hero in roster.pending],
        "audited": [
            (hero, findings[hero])
            for hero in roster.party
            if findings.get(hero) and hero.arrived_after >= recent
        ],
        "unclaimed": roster.unclaimed,
        "needs_hero": not (seat.is_gm or seat.campaign.archived or any(map(roster.owns, roster.heroes))),
    }
