"""The recaps, as fragments of the Journal page."""

from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaigns.tables import table_seat
from characters.recaps.adventures import adventure_of, adventures_of
from characters.recaps.recap import recap_of


@require_safe
@login_required
def show_adventures(request: Any, campaign_id: UUID) -> HttpResponse:
    seat = table_seat(request.user, campaign_id)
    context = {"campaign": seat.campaign, "adventures": adventures_of(seat)}
    return render(request, "characters/recaps/adventures.html", context)


@require_safe
@login_required
def show_recap(request: Any, campaign_id: UUID, number: int) -> HttpResponse:
    seat = table_seat(request.user, campaign_id)
    context = {"seat": seat, "campaign": seat.campaign, "recap": recap_of(seat, adventure_of(seat, number))}
    return render(request, "characters/recaps/recap.html", context)


urlpatterns = [
    path("campaigns/<uuid:campaign_id>/adventures/", show_adventures, name="campaign-adventures"),
    path("campaigns/<uuid:campaign_id>/adventures/<int:number>/", show_recap, name="campaign-recap"),
]
