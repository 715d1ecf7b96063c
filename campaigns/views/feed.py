"""The table's feed on pages."""

from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from campaigns.access import Seat, seat_at
from campaigns.feed import event_view, events_for
from campaigns.models import Event
from webcore.memo import recall, remembered
from webcore.problems import NotFound

LATEST = 15
EARLIER = 40


def feed_context(seat: Seat, before: Event | None = None) -> dict[str, Any]:
    """What `campaigns/feed.html` takes."""
    events, length, prefix = events_for(seat), LATEST, ""
    if before:
        events, length, prefix = events.filter(sequence__lt=before.sequence), EARLIER, "earlier-"
    heads = list(events.values_list("id", "undone")[: length + 1])
    # An event's id marks the place, as the gaps between numbers would count the GM's secrets.
    earlier = f"/campaigns/{seat.campaign.id}/feed/{heads[-2][0]}/" if len(heads) > length else None
    return {"feed": _render_events(seat, heads[:length], prefix), "earlier_url": earlier}


def _render_events(seat: Seat, heads: list[tuple[UUID, bool]], prefix: str) -> SafeString:
    """Loads only the events that this viewer has not been shown yet."""
    viewer = (seat.user.pk, seat.is_gm, prefix)
    items = {head[0]: recall((viewer, head), _render_event) for head in heads}
    if missing := [event_id for event_id, item in items.items() if item is None]:
        for event in events_for(seat).filter(id__in=missing):
            key = (viewer, (event.id, event.undone))
            items[event.id] = remembered(key, _render_event, seat, event, prefix)
    return SafeString("".join(filter(None, items.values())))


def _render_event(seat: Seat, event: Event, prefix: str) -> str:
    context = {"event": event_view(seat, event, with_result=False), "prefix": prefix}
    return render_to_string("campaigns/feed_events.html#event", context)


@require_safe
@login_required
def show_feed(request: Any, campaign_id: UUID) -> HttpResponse:
    return render(request, "campaigns/feed.html", feed_context(seat_at(request.user, campaign_id)))


@require_safe
@login_required
def show_earlier_feed(request: Any, campaign_id: UUID, event_id: UUID) -> HttpResponse:
    seat = seat_at(request.user, campaign_id)
    if (before := events_for(seat).filter(id=event_id).first()) is None:
        raise NotFound
    return render(request, "campaigns/feed_earlier.html", feed_context(seat, before))
