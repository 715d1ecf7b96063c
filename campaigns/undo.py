"""Undo: a new event that puts back the leaves an earlier one changed."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaigns.access import LockedSeat, lock_seat_among
from campaigns.documents import Document, document_kinds
from campaigns.feed import EventView, event_view, lines_for, may_undo
from campaigns.ledger import Entry, record
from campaigns.models import Campaign, Event
from campaigns.signals import table_reverting
from rules.core.changes import Change, UndoPolicy, overlap, revert
from rules.core.model import Frozen
from rules.core.phrases import phrase
from rules.core.play import Line
from rules.core.refusal import Refusal, refuse
from webcore.problems import Forbidden, NotFound
from webcore.users import User

Write = dict[str, Any]


@transaction.atomic
def undo(user: User, event_id: UUID) -> EventView:
    seat = lock_seat_among(user, Campaign.objects.filter(events=event_id))
    event = Event.objects.get(id=event_id)
    _authorize(seat, event)
    documents = [_document_of(seat, event, write) for write in event.writes]
    _refuse_if_overtaken(seat, event, documents)
    states = []
    for document, write in zip(documents, event.writes, strict=True):
        if "changes" in write:
            states.append((document, _reverted(seat, document, write["changes"])))
        else:
            document.withdraw()
    event.undone = True
    event.save(update_fields=["undone"])
    entry = Entry("undo", _lines(seat, event), states, confidant_id=event.confidant_id, undoes=event)
    return event_view(seat, record(seat, entry))


def _authorize(seat: LockedSeat, event: Event) -> None:
    if not (seat.is_gm or event.actor_id == seat.user.pk or lines_for(seat, event)):
        raise NotFound
    if event.undo_by == "nobody":
        raise refuse("undo-impossible")
    if not may_undo(seat, event):
        raise Forbidden("gm-only", _("Only the GM can undo this."))
    seat.require_open()
    if event.undone:
        raise refuse("already-undone")


def _document_of(seat: LockedSeat, event: Event, write: Write) -> Document:
    if write["kind"] == Campaign.document_kind:
        return seat.campaign
    document = document_kinds()[write["kind"]]._default_manager.filter(id=write["id"]).first()
    if document is None or not document.has_stayed(seat.campaign.id, event.sequence):
        raise refuse("undo-moved")
    return document


def _refuse_if_overtaken(seat: LockedSeat, event: Event, documents: list[Document]) -> None:
    policies = {str(document.id): document.schema.undo for document in documents}
    mine = {write["id"]: write for write in event.writes}
    standing = Event.objects.filter(
        campaign=seat.campaign.id,
        sequence__gt=event.sequence,
        undone=False,
        undoes=None,
        mentions__document__in=list(mine),
    )
    for later in standing.defer("payload", "result").order_by("-sequence").iterator():
        for theirs in later.writes:
            if theirs["id"] in mine and _collide(mine[theirs["id"]], theirs, policies[theirs["id"]]):
                raise _in_the_way(seat, later)


def _collide(mine: Write, theirs: Write, policy: UndoPolicy) -> bool:
    if "changes" not in mine:
        return True
    return any(
        overlap(change, other)
        for change in mine["changes"]
        if policy.pins(change)
        for other in theirs.get("changes", ())
    )


def _in_the_way(seat: LockedSeat, later: Event) -> Refusal:
    if lines := lines_for(seat, later):
        return refuse("undo-in-the-way", what=lines[0].text)
    return refuse("undo-in-the-way-unseen")


def _reverted(seat: LockedSeat, document: Document, changes: list[Change]) -> Frozen:
    schema, ruleset = document.schema, seat.campaign.ruleset
    try:
        state = schema.model.model_validate(
            revert(document.state.model_dump(mode="json"), changes, schema.undo)
        )
    except ValidationError as error:
        negative = any(details["type"] == "greater_than_equal" for details in error.errors())
        raise refuse("undo-negative" if negative else "undo-in-the-way-unseen", name=str(document)) from None
    except (KeyError, TypeError):
        # The event dates from an earlier shape of this document.
        raise refuse("undo-in-the-way-unseen") from None
    already = document.unmet(document.state, ruleset)
    for problem in document.unmet(state, ruleset):
        if problem not in already:
            raise refuse("undo-breaks", name=str(document), problem=problem.message)
    if document is seat.campaign:
        table_reverting.send(Campaign, campaign=document, state=state)
    return state


def _lines(seat: LockedSeat, event: Event) -> list[Line]:
    """One trace for each character concerned, for the same readers as what it undoes."""
    first_lines: dict[tuple[str | None, str], Line] = {}
    for line in map(Line.model_validate, event.lines):
        first_lines.setdefault((line.about, line.audience), line)
    return [
        Line(
            text=phrase("undone", actor=seat.user.username, what=line.text),
            audience=line.audience,
            about=line.about,
        )
        for line in first_lines.values()
    ]
