"""Who gets to know of a change to a character."""

from campaigns.access import GM_ROLES, LockedSeat
from campaigns.ledger import tell_pages
from characters.access import Access
from characters.models import Character
from rules.core.play import Audience


def audience_of(character: Character) -> Audience:
    """Those who can see the character as it stands."""
    if character.is_npc:
        return "gm"
    return "table" if character.status == Character.Status.ACTIVE else "private"


def refresh_pages(access: Access[LockedSeat], *, secret: bool = False) -> None:
    """For a change that makes no event. A secret one is for the owner and the GMs."""
    seat, character = access.seat, access.character
    everyone = not secret and audience_of(character) == "table"
    readers = [
        user
        for user, role in seat.roles.items()
        if everyone or role in GM_ROLES or user == character.owner_id
    ]
    tell_pages(seat.campaign.id, readers)
