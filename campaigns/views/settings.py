from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.members import may_remove, members_of
from campaigns.models import Membership
from campaigns.tables import table_seat
from campaigns.views.house_rules import HOUSE_RULES


def role_names() -> dict[str, str]:
    return {
        Membership.Role.GM: _("GM"),
        Membership.Role.CO_GM: _("Co-GM"),
        Membership.Role.PLAYER: _("Player"),
    }


@require_safe
@login_required
def show_settings(request: Any, campaign_id: UUID) -> HttpResponse:
    seat = table_seat(request.user, campaign_id)
    campaign, names, is_guest = seat.campaign, role_names(), request.user.is_guest
    members = [
        {
            "user": member.user,
            "role": member.role,
            "role_name": names[member.role],
            "removable": may_remove(seat, member) and not is_guest,
        }
        for member in members_of(campaign)
    ]
    context = {
        "seat": seat,
        "campaign": campaign,
        "members": members,
        "rules": campaign.state.settings,
        "system_rules": f"campaigns/{campaign.system}/rules.html",
        **HOUSE_RULES[campaign.system].rules(campaign.state),
        "editable": seat.is_gm and not campaign.archived,
        "in_charge": seat.role == Membership.Role.GM and not is_guest,
    }
    return render(request, "campaigns/settings.html", context)
