"""Where a hero sits, and how a newcomer gets one."""

from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_safe

from campaigns.members import members_of
from campaigns.tables import table_seat, tables_of
from characters.access import character_for
from characters.models import Character
from characters.services.moves import arrival_notes
from characters.services.seating import rejections


@require_safe
@login_required
def show_seat(request: Any, character_id: UUID) -> HttpResponse:
    access = character_for(request.user, character_id)
    character, campaign = access.character, access.seat.campaign
    is_hero = not character.is_npc and character.status != Character.Status.ARCHIVED
    in_play = is_hero and not campaign.is_personal and not campaign.archived
    is_pending = character.status == Character.Status.PENDING
    tables = tables_of(request.user).filter(campaign__system=character.system, campaign__archived=False)
    may_move = access.is_owner and is_hero
    context = {
        "character": character,
        "campaign": campaign,
        "is_pending": is_pending,
        "may_move": may_move,
        "destinations": tables.exclude(campaign=campaign.id).order_by("campaign__name") if may_move else [],
        "may_claim": in_play and character.owner_id is None and not access.seat.is_gm,
        "may_decide": in_play and is_pending and access.seat.is_gm,
        "members": members_of(campaign) if in_play and access.seat.is_gm and not is_pending else [],
        "notes": arrival_notes(access),
        "rejection": rejections([character]).get(str(character.id)),
    }
    return render(request, "campaigns/seat.html", context)


@require_safe
@login_required
def welcome(request: Any, campaign_id: UUID) -> HttpResponse:
    """The shortest way to a hero. With none to claim or to bring, that is making one."""
    seat = table_seat(request.user, campaign_id)
    campaign = seat.campaign
    heroes = Character.objects.filter(kind=Character.Kind.HERO, system=campaign.system).order_by("created_at")
    heroes = heroes.exclude(status=Character.Status.ARCHIVED)
    if seat.is_gm or campaign.archived or heroes.filter(campaign=campaign.id, owner=request.user.pk).exists():
        return redirect("campaign", campaign.id)
    premade = list(heroes.filter(campaign=campaign.id, owner=None, status=Character.Status.ACTIVE))
    mine = list(heroes.filter(campaign__personal_to=request.user.pk))
    new_hero = f"/characters/new/?campaign={campaign.id}"
    if not premade and not mine and "X-Fragment" not in request.headers:
        return redirect(new_hero)
    context = {"seat": seat, "campaign": campaign, "premade": premade, "mine": mine, "new_hero": new_hero}
    return render(request, "campaigns/welcome.html", context)


urlpatterns = [
    path("characters/<uuid:character_id>/seat/", show_seat, name="character-seat"),
    path("campaigns/<uuid:campaign_id>/welcome/", welcome, name="campaign-welcome"),
]
