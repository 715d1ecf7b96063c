"""The dashboard and its dialogs."""

from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.views.feed import feed_context
from characters.access import character_for
from characters.party.arrivals import arrivals
from characters.party.roster import roster_at
from characters.party.screens import SCREENS
from webcore.problems import NotFound


@require_safe
@login_required
def show_dashboard(request: Any, campaign_id: UUID, template: str = "dashboard.html") -> HttpResponse:
    roster = roster_at(request.user, campaign_id)
    system = roster.seat.campaign.system
    context = roster.context() | arrivals(roster) | feed_context(roster.seat)
    for part in SCREENS[system].board:
        context |= part(roster)
    context |= {part: f"characters/party/{system}/{part}.html" for part in ("alerts", "toolbar")}
    return render(request, f"characters/party/{template}", context)


@require_safe
@login_required
def show_table_dialog(request: Any, campaign_id: UUID, dialog: str) -> HttpResponse:
    roster = roster_at(request.user, campaign_id)
    system = roster.seat.campaign.system
    if (part := SCREENS[system].table_dialogs.get(dialog)) is None:
        raise NotFound
    templates = [f"characters/party/{system}/{dialog}.html", f"characters/party/{dialog}.html"]
    return render(request, templates, roster.context() | part(roster))


@require_safe
@login_required
def show_hero_dialog(request: Any, character_id: UUID, dialog: str) -> HttpResponse:
    access = character_for(request.user, character_id)
    access.require_play()
    seat, character = access.seat, access.character
    if (part := SCREENS[character.system].hero_dialogs.get(dialog)) is None:
        raise NotFound
    context = {"seat": seat, "table": seat.campaign.state, "character": character, "sheet": character.state}
    return render(request, f"characters/party/{character.system}/{dialog}.html", context | part(access))
