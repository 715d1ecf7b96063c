from uuid import UUID

from campaigns.access import seat_at
from campaigns.feed import EventView, event_view, events_for
from campaigns.models import Event
from campaigns.undo import undo
from webcore.api import ApiRequest, Page, paginate, route
from webcore.problems import NotFound


def list_events(request: ApiRequest, campaign_id: UUID) -> Page[EventView]:
    """The table's feed, newest first, as this viewer may see it."""
    seat = seat_at(request.user, campaign_id)
    return paginate(
        request, events_for(seat), "-sequence", lambda rows: [event_view(seat, row) for row in rows]
    )


def read_event(request: ApiRequest, event_id: UUID) -> EventView:
    """One event."""
    event = Event.objects.filter(id=event_id).first()
    if event is None or event.campaign_id is None:
        raise NotFound
    seat = seat_at(request.user, event.campaign_id)
    view = event_view(seat, event)
    if not view.lines and view.result is None:
        raise NotFound
    return view


def undo_event(request: ApiRequest, event_id: UUID) -> EventView:
    """Undo an event. The answer is the new event that records it."""
    return undo(request.user, event_id)


urlpatterns = [
    route("campaigns/<uuid:campaign_id>/events/", name="events", get=list_events),
    route("events/<uuid:event_id>/", name="event", get=read_event),
    route("events/<uuid:event_id>/undo/", name="undo", post=undo_event),
]
