"""The sheet's Profile tab, and the history in it."""

from urllib.parse import urlsplit
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from characters.access import character_for
from characters.services import history, lifecycle, texts
from webcore.api import ApiRequest, paginate


@require_safe
@login_required
def show_profile(request: ApiRequest, character_id: UUID) -> HttpResponse:
    access = character_for(request.user, character_id)
    context = {
        "character": access.character,
        "campaign": access.seat.campaign,
        "can_play": access.can_play,
        "can_delete": lifecycle.may_delete(access),
        "texts": {text.field: text for text in texts.readable_texts(access)},
    }
    return render(request, "characters/profile.html", context)


@require_safe
@login_required
def show_history(request: ApiRequest, character_id: UUID) -> HttpResponse:
    access = character_for(request.user, character_id)
    events = history.history_of(access)
    page = paginate(request, events, history.NEWEST_FIRST, lambda rows: history.history_views(access, rows))
    older = f"{request.path}?{urlsplit(page.next).query}" if page.next else None
    context = {"events": page.results, "older": older, "is_first": "cursor" not in request.GET}
    return render(request, "characters/profile_history.html", context)
