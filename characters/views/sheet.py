"""The sheet's page and its fragments, whichever the game system."""

from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import seat_at
from characters.access import character_for
from characters.views.d6 import dice as d6_dice
from characters.views.d6 import parts as d6_parts
from characters.views.reader import Part, Reader
from characters.views.saga import dice as saga_dice
from characters.views.saga import parts as saga_parts
from characters.views.saga.reader import SagaReader
from rules.systems import SYSTEMS
from webcore.api import ApiRequest
from webcore.problems import NotFound

SHEETS = {"d6": d6_parts.PARTS, "saga": saga_parts.PARTS}
READERS: dict[str, type[Reader[Any, Any]]] = {"d6": Reader, "saga": SagaReader}
ROLLERS = {"d6": d6_dice.show_table_roller, "saga": saga_dice.show_table_roller}
PUBLIC_ROLLERS = {"d6": d6_dice.show_public_roller, "saga": saga_dice.show_public_roller}


@require_safe
@login_required
def show_part(request: ApiRequest, character_id: UUID, part: str) -> HttpResponse:
    """The whole page, or one of the fragments that it loads."""
    access = character_for(request.user, character_id)
    wanted: Part | None = SHEETS[access.character.system].get(part)
    if wanted is None:
        raise NotFound
    if wanted.for_players:
        access.require_play()
    reader = READERS[access.character.system](access, request.GET)
    context = reader.context()
    for panel in wanted.panels:
        context |= panel(reader)
    return render(request, wanted.template, context)


@require_safe
@login_required
def show_table_roller(request: ApiRequest, campaign_id: UUID) -> HttpResponse:
    seat = seat_at(request.user, campaign_id)
    return ROLLERS[seat.campaign.system](request, seat)


@require_safe
def show_public_roller(request: HttpRequest) -> HttpResponse:
    system = request.GET.get("system") or next(iter(PUBLIC_ROLLERS))
    if system not in PUBLIC_ROLLERS:
        raise NotFound
    context = {"system": system, "systems": [SYSTEMS[key] for key in PUBLIC_ROLLERS]}
    return PUBLIC_ROLLERS[system](request, context)
