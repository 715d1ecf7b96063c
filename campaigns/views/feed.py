"""The table's feed on pages."""

from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import Seat, seat_at
from campaigns.feed import event_view, events_for
from campaigns.models import Event
from webcore.problems import NotFound

LATEST = 12
EARLIER = 40


def feed_context(seat: Seat, before: Event | None = None) -> dict[str, Any]:
    """What `campaigns/feed.html` takes."""
    events, length = events_for(seat).defer("result"), LATEST
    if before:
        events, length = events.filter(sequence__lt=before.sequence), EARLIER
    rows = list(events[: length + 1])
    # An event's id marks the place, as the gaps between numbers would count the GM's secrets.
    earlier = f"/campaigns/{seat.campaign.id}/feed/{rows[-2].id}/" if len(rows) > length else None
    return {
        "events": [event_view(seat, row, with_result=False) for row in rows[:length]],
        "earlier_url": earlier,
    }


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
