from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import Seat, seat_at
from campaigns.models import Membership
from characters.access import Access, character_for, visible_characters
from characters.building.builders import BUILDERS
from characters.building.drafts import drafts_of, open_draft
from characters.building.starting import default_ruleset
from characters.models import Character
from rules.systems import SYSTEMS
from webcore.problems import NotFound
from webcore.users import User

FOLDER = "characters/building"


def _is_fragment(request: Any) -> bool:
    return "X-Fragment" in request.headers


def _seat_asked_for(request: Any) -> Seat | None:
    if not (asked := request.GET.get("campaign")):
        return None
    try:
        seat = seat_at(request.user, UUID(asked))
    except ValueError:
        raise NotFound from None
    return None if seat.campaign.is_personal else seat


def _usual_system(user: User) -> str:
    """That of the last table that the user joined."""
    tables = Membership.objects.filter(user=user.pk).order_by("-joined_at")
    return tables.values_list("campaign__system", flat=True).first() or next(iter(BUILDERS))


@require_safe
@login_required
def choose_start(request: Any) -> HttpResponse:
    seat = _seat_asked_for(request)
    campaign = seat.campaign if seat else None
    system = campaign.system if campaign else request.GET.get("system") or _usual_system(request.user)
    if system not in BUILDERS:
        raise NotFound
    premade = bool(seat and seat.is_gm and request.GET.get("premade"))
    waiting = Character.objects.none()
    if seat and not premade:
        waiting = visible_characters(seat).filter(
            kind=Character.Kind.HERO, status=Character.Status.ACTIVE, owner=None
        )
    drafts = drafts_of(request.user).defer("build").order_by("-updated_at")
    context = {
        "campaign": campaign,
        "premade": premade,
        "start": {"system": system, "campaign": str(campaign.id) if campaign else None, "premade": premade},
        "waiting": waiting.order_by("created_at"),
        "drafts": drafts.filter(campaign=campaign.id) if campaign else drafts,
    }
    if _is_fragment(request):
        return render(request, f"{FOLDER}/start.html#waiting", context)
    cards = BUILDERS[system].cards(campaign.ruleset if campaign else default_ruleset(system))
    return render(
        request,
        f"{FOLDER}/start.html",
        context
        | {"cards": cards, "builder": BUILDERS[system], "systems": [SYSTEMS[key] for key in BUILDERS]},
    )


@require_safe
@login_required
def show_builder(request: Any, draft_id: UUID) -> HttpResponse:
    found = open_draft(request.user, draft_id)
    draft = found.draft
    context = found.builder.builder_context(found.build, found.ruleset) | {
        "draft": draft,
        "campaign": found.campaign,
        "edit_url": f"/api/v1/drafts/{draft.id}/{draft.system}/edit/",
        "summary_template": f"{FOLDER}/{draft.system}/summary.html",
    }
    return render(request, f"{FOLDER}/builder.html" + ("#builder" if _is_fragment(request) else ""), context)


def _playable(request: Any, character_id: UUID) -> Access[Seat]:
    access = character_for(request.user, character_id)
    access.require_play()
    return access


@require_safe
@login_required
def show_unspent(request: Any, character_id: UUID) -> HttpResponse:
    access = _playable(request, character_id)
    character = access.character
    if (unspent_context := BUILDERS[character.system].unspent_context) is None:
        raise NotFound
    context = unspent_context(character.state, access.seat.campaign.ruleset)
    return render(request, f"{FOLDER}/{character.system}/unspent.html", context | {"character": character})


@require_safe
@login_required
def show_corrections(request: Any, character_id: UUID) -> HttpResponse:
    access = character_for(request.user, character_id)
    access.seat.require_gm()
    character = access.character
    context = BUILDERS[character.system].correct_context(character.state, access.seat.campaign.ruleset)
    return render(request, f"{FOLDER}/{character.system}/correct.html", context | {"character": character})


@require_safe
@login_required
def show_audit(request: Any, character_id: UUID) -> HttpResponse:
    access = _playable(request, character_id)
    character = access.character
    found = BUILDERS[character.system].findings(character.state, access.seat.campaign.ruleset)
    context = {
        "character": character,
        "is_gm": access.seat.is_gm,
        "findings": [one for one in found if one.reason is None],
        "waived": [one for one in found if one.reason is not None],
    }
    return render(request, f"{FOLDER}/audit.html", context)
