"""What happened to one character, at every table it has sat at, as one viewer may read it."""

from collections.abc import Iterable

from django.db.models import F, Q, QuerySet

from campaigns.access import Seat
from campaigns.feed import EventView, event_view, readable_by
from campaigns.models import Event
from characters.access import Access

# Each table numbers its own events, so only the mentions are in order across tables.
NEWEST_FIRST = "-place"


def history_of(access: Access[Seat]) -> QuerySet[Event]:
    seat, character = access.seat, access.character
    readable = Q(campaign=seat.campaign.id) & readable_by(seat.user.pk, seat.is_gm)
    if access.can_play:
        readable |= readable_by(seat.user.pk, is_gm=False)
    # A new round changes a sheet without saying a word about it.
    speaks_of_it = Q(lines__icontains=str(character.id))
    events = Event.objects.filter(readable, speaks_of_it, mentions__document=character.id)
    return events.annotate(place=F("mentions__id")).defer("payload", "dice", "writes").order_by(NEWEST_FIRST)


def history_views(access: Access[Seat], events: Iterable[Event]) -> list[EventView]:
    """Each event cut down to its lines about the character."""
    about, views = str(access.character.id), []
    for event in events:
        view = event_view(access.seat, event)
        if lines := [line for line in view.lines if line.about == about]:
            # Here, the end of an adventure looks like one hero's award: its Undo stays in the table's feed.
            undo_url = view.undo_url if all(line.about for line in view.lines) else None
            cut = {"lines": lines, "summary": lines[0].text, "undo_url": undo_url}
            views.append(view.model_copy(update=cut))
    return views
