from uuid import UUID

from pydantic import BaseModel

from campaigns.access import seat_at
from rules.saga.destiny.entries import Maneuver
from rules.saga.entries import Perk
from rules.saga.homebrew.state import KINDS, HomebrewFeat
from rules.saga.power_entries import SagaPower
from webcore.api import ApiRequest, route


class SagaHomebrewView(BaseModel):
    feats: list[HomebrewFeat]
    talents: list[Perk]
    powers: list[SagaPower]
    unleashed: list[Maneuver]


def read_saga_homebrew(request: ApiRequest, campaign_id: UUID) -> SagaHomebrewView:
    """The table's own feats, talents, powers and unleashed abilities, archived or not, for any member."""
    seat = seat_at(request.user, campaign_id)
    seat.require_system("saga")
    homebrew = seat.campaign.state.homebrew
    return SagaHomebrewView.model_validate({kind: list(getattr(homebrew, kind).values()) for kind in KINDS})


urlpatterns = [
    route("campaigns/<uuid:campaign_id>/saga/homebrew/", name="saga-homebrew", get=read_saga_homebrew)
]
