"""Who may see what a Saga Edition character could choose."""

from django.utils.translation import gettext as _

from campaigns.access import Seat
from characters.access import Access
from rules.saga.figures import Figures
from webcore.problems import NotFound


def chooser_figures(access: Access[Seat]) -> Figures:
    if access.character.system != "saga":
        raise NotFound(_("This table plays another game system."))
    access.require_play()
    return Figures(access.character.state, access.seat.campaign.ruleset)
