from uuid import UUID

from pydantic import Field

from campaigns.journal.api import NoteView, note_view
from campaigns.tables import table_seat
from characters.recaps.adventures import adventure_of, adventures_of
from characters.recaps.copying import copy_into_note
from characters.recaps.recap import AdventureView, Recap, adventure_view, recap_of
from rules.core.model import Frozen
from webcore.api import ApiRequest, Page, operation, paginate_list, route


class RecapCopy(Frozen):
    gm_only: bool = Field(False, description="A shared copy holds only what the whole table may know.")


def list_adventures(request: ApiRequest, campaign_id: UUID) -> Page[AdventureView]:
    """The table's adventures, the latest first."""
    return paginate_list(request, map(adventure_view, adventures_of(table_seat(request.user, campaign_id))))


def read_recap(request: ApiRequest, campaign_id: UUID, number: int) -> Recap:
    """An adventure's notable moments and each hero's figures, as this viewer may see them."""
    seat = table_seat(request.user, campaign_id)
    return recap_of(seat, adventure_of(seat, number))


@operation(status=201)
def copy_recap(request: ApiRequest, campaign_id: UUID, number: int, body: RecapCopy) -> NoteView:
    """Copy an adventure's recap into a new note, in the caller's language."""
    return note_view(copy_into_note(request.user, campaign_id, number, body.gm_only))


_ADVENTURES = "campaigns/<uuid:campaign_id>/adventures"

urlpatterns = [
    route(f"{_ADVENTURES}/", name="adventures", get=list_adventures),
    route(f"{_ADVENTURES}/<int:number>/", name="adventure", get=read_recap),
    route(f"{_ADVENTURES}/<int:number>/note/", name="adventure-note", post=copy_recap),
]
