"""The free roller: any dice code, with no sheet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from campaigns.access import Seat

COMMON_CODES = [f"{dice}D" for dice in range(1, 11)]


def show_table_roller(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign = seat.campaign
    context = {
        "campaign": campaign,
        "codes": COMMON_CODES,
        "real_dice": seat.is_gm or campaign.state.settings.real_dice,
    }
    return render(request, "characters/d6/dialogs/dice.html", context)


@require_safe
def show_public_roller(request: HttpRequest) -> HttpResponse:
    return render(request, "characters/d6/dice.html", {"codes": COMMON_CODES})
