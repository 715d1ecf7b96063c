"""Where each adventure begins and ends among a table's events."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from campaigns.access import Seat
from campaigns.feed import events_for
from webcore.problems import NotFound

# Every system names these two commands alike.
START, END = "start-adventure", "end-adventure"


@dataclass
class Adventure:
    number: int
    title: str
    # The numbers of its first and last events.
    first: int
    started_at: datetime
    last: int | None = None
    ended_at: datetime | None = None

    @property
    def span(self) -> Q:
        """Selects its events, or its rolls."""
        return Q(sequence__gte=self.first) & (Q(sequence__lte=self.last) if self.last else Q())


def adventures_of(seat: Seat) -> list[Adventure]:
    """The latest first. One that the GM ended without starting it began where the one before ended."""
    marks = events_for(seat).filter(command__in=[START, END], undone=False).order_by("sequence")
    found: dict[int, Adventure] = {}
    first, since = 0, seat.campaign.created_at
    for command, number, sequence, at, payload in marks.values_list(
        "command", "adventure", "sequence", "at", "payload"
    ):
        if command == START:
            found[number] = Adventure(number, payload.get("title", ""), sequence, at)
            continue
        adventure = found.setdefault(number, Adventure(number, "", first, min(since, at)))
        adventure.title = adventure.title or payload.get("reason", "")
        adventure.last, adventure.ended_at = sequence, at
        first, since = sequence + 1, at
    return list(reversed(found.values()))


def adventure_of(seat: Seat, number: int) -> Adventure:
    for adventure in adventures_of(seat):
        if adventure.number == number:
            return adventure
    raise NotFound
