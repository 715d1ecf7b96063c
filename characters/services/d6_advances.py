"""Who would be buying, when a D6 character's advances are priced."""

from campaigns.access import Seat
from characters.access import Access
from rules.core.play import Figure
from rules.d6.advancement.quotes import Buyer


def buyer_for(access: Access[Seat], teacher: bool, use_picks: bool = True) -> Buyer:
    """For its player and the GM only, since a waived training can tell of a private roll."""
    character, campaign = access.character, access.seat.campaign
    access.seat.require_system("d6")
    access.require_play()
    hero = Figure(str(character.id), character.name, character.state, character.is_npc)
    return Buyer(hero, campaign.ruleset, campaign.state.adventuring, access.seat.is_gm, teacher, use_picks)
