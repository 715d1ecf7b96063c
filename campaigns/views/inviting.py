"""Showing an invite, and following one."""

from contextlib import suppress
from textwrap import wrap
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

import segno
from django.contrib.auth.decorators import login_required
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import invites
from campaigns.members import members_of
from campaigns.models import Membership
from campaigns.tables import table_seat
from webcore.guests import drop_guest
from webcore.problems import Problem
from webcore.users import User


@require_safe
@login_required
def show_invite(request: Any, campaign_id: UUID) -> HttpResponse:
    """A dialog, or the page that a new campaign opens on."""
    seat = table_seat(request.user, campaign_id)
    invites.require_inviter(seat)
    link = invites.invite_link(request, seat.campaign)
    context = {
        "seat": seat,
        "campaign": seat.campaign,
        "link": link,
        "qr": _qr_code(link) if link else None,
        "code": " ".join(wrap(seat.campaign.invite_code.upper(), 4)),
        "members": members_of(seat.campaign),
    }
    part = "#dialog" if "X-Fragment" in request.headers else ""
    return render(request, f"campaigns/invite.html{part}", context)


@require_http_methods(["GET", "HEAD", "POST"])
def follow_invite(request: Any, code: str) -> HttpResponse:
    """Only a POST joins: a link that someone was lured into opening must not seat them."""
    try:
        campaign = invites.invited_campaign(request, code)
    except invites.UnknownInvite as unknown:
        return render(request, "campaigns/unknown_invite.html", {"message": unknown.message}, status=404)
    # An invite is for the real user, even in the middle of the demo.
    user = (
        request.real_user if request.real_user.is_authenticated and not request.real_user.is_guest else None
    )
    if user and request.method == "POST":
        invites.join(user, campaign)
        drop_guest(request.session)
        return redirect("campaign-welcome", campaign.id)
    members = list(members_of(campaign))
    if not user or all(member.user_id != user.pk for member in members):
        invites.require_free_seat(campaign)
    elif not request.user.is_guest:
        return redirect("campaign-welcome", campaign.id)
    gm = next((member.user for member in members if member.role == Membership.Role.GM), None)
    return render(request, "campaigns/join.html", {"campaign": campaign, "gm": gm, "joiner": user})


@receiver(user_logged_in)
def join_on_signing_in(request: HttpRequest, user: User, **_: Any) -> None:
    """Signing up or in on the way to an invite accepts it. If that fails, the invite's page says why."""
    if request.method != "POST":
        return
    with suppress(Resolver404, Problem, ValueError):
        destination = resolve(urlsplit(request.POST.get("next", "")).path)
        if destination.func is follow_invite:
            invites.join(user, invites.invited_campaign(request, destination.kwargs["code"]))


def _qr_code(link: str) -> SafeString:
    # Black on white in both themes: many cameras cannot read an inverted code.
    code = segno.make_qr(link, error="m")
    return mark_safe(code.svg_inline(omitsize=True, dark="#000", light="#fff", svgclass=None, lineclass=None))
