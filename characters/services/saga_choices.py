"""Who may see what a Saga Edition character could choose."""

from campaigns.access import Seat
from characters.access import Access
from rules.saga.figures import Figures


def chooser_figures(access: Access[Seat]) -> Figures:
    access.seat.require_system("saga")
    access.require_play()
    return Figures(access.character.state, access.seat.campaign.ruleset)
