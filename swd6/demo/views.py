"""Starting the demo, changing seats in it and leaving it. The real user stays signed in throughout."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from characters.access import IN_PARTY
from characters.models import Character
from swd6.demo.visits import Demo, begin_demo, demo_of, end_demo
from webcore.guests import play_guest
from webcore.problems import NotFound
from webcore.ratelimit import Allowance, address_of


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    _require_enabled()
    demo = demo_of(request.session)
    if demo is None or not demo.is_live():
        Allowance("demo", settings.DEMO_RATE, address_of(request)).spend()
        demo = begin_demo(request.session)
    return _take_seat(request, demo, "gm")


@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    """The request names a role and never a user, so it can only reach this session's two guests."""
    _require_enabled()
    return _take_seat(request, demo_of(request.session), request.POST.get("role", "gm"))


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    end_demo(request.session)
    return redirect("/")


def _require_enabled() -> None:
    if not settings.DEMO_ENABLED:
        raise NotFound


def _take_seat(request: HttpRequest, demo: Demo | None, role: str) -> HttpResponse:
    guest = demo.guest(role) if demo else None
    if demo is None or guest is None:
        messages.warning(request, _("This demo has ended. You can start a new one."))
        return redirect("/")
    # Both guests are the same visitor, who picked a language once.
    if (language := getattr(request.user, "language", "")) != guest.language:
        guest.language = language
        guest.save(update_fields=["language"])
    play_guest(request.session, guest)
    if role != "player":
        return redirect(f"/campaigns/{demo.campaign}/" if demo.is_live() else "/")
    hero = Character.objects.filter(IN_PARTY, owner=guest.pk).order_by("created_at").first()
    return redirect(f"/characters/{hero.id}/" if hero else "/")
