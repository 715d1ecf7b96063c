"""The Journal page, and a note's own."""

import re
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.db.models.functions import Left
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaigns.journal.notes import FIELDS, LATEST_FIRST, note_for, notes_for
from campaigns.tables import table_seat

LISTED = 50
OPENING = 240

_MARKUP = re.compile(r"\]\([^)]*\)?|^\s*[-+] |^\|.*|-{3,}|[#*_`>|\[\]\\]", re.MULTILINE)


@require_safe
@login_required
def show_journal(request: Any, campaign_id: UUID, part: str = "") -> HttpResponse:
    seat, search = table_seat(request.user, campaign_id), request.GET.get("q", "")[:300]
    notes = notes_for(seat, search).order_by(LATEST_FIRST).defer("text")
    notes = notes.annotate(opening=Left("text", OPENING))
    rows = list(notes if "all" in request.GET else notes[: LISTED + 1])
    has_more = "all" not in request.GET and len(rows) > LISTED
    context = {
        "seat": seat,
        "campaign": seat.campaign,
        "search": search,
        "notes": [(note, _MARKUP.sub("", note.opening)) for note in (rows[:LISTED] if has_more else rows)],
        "has_more": has_more,
        "shows_all": "all" in request.GET,
    }
    return render(request, f"campaigns/journal/journal.html{part}", context)


@require_safe
@login_required
def show_note(request: Any, note_id: UUID, part: str = "") -> HttpResponse:
    opened = note_for(request.user, note_id)
    context = {
        "seat": opened.seat,
        "campaign": opened.seat.campaign,
        "note": opened.note,
        "texts": {field: opened.text(field) for field in FIELDS},
        "can_edit": opened.can_edit and not opened.seat.campaign.archived,
    }
    return render(request, f"campaigns/journal/note.html{part}", context)


urlpatterns = [
    path("campaigns/<uuid:campaign_id>/journal/", show_journal, name="campaign-journal"),
    path("campaigns/<uuid:campaign_id>/journal/notes/", show_journal, {"part": "#notes"}, "campaign-notes"),
    path("notes/<uuid:note_id>/", show_note, name="note"),
    path("notes/<uuid:note_id>/live/", show_note, {"part": "#note"}, "note-live"),
]
