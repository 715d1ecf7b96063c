"""The home page: what this is for a visitor, and the way back to their tables and heroes for a user."""

from typing import Any

from django.conf import settings
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from campaigns.tables import tables_of
from campaigns.views.settings import role_names
from characters.models import Character
from characters.services.seating import rejections
from rules.systems import SYSTEMS


@require_safe
def show_home(request: Any) -> HttpResponse:
    user = request.user
    if not user.is_authenticated:
        return render(request, "home_visitor.html", {"demo": settings.DEMO_ENABLED})
    names = role_names()
    seats = tables_of(user).annotate(members=Count("campaign__memberships")).order_by("-joined_at")
    tables = [{"campaign": one.campaign, "role": names[one.role], "members": one.members} for one in seats]
    mine = Character.objects.filter(owner=user.pk, kind=Character.Kind.HERO).select_related("campaign")
    characters = list(mine.defer("data", "campaign__data").order_by("-created_at"))
    # Only the newest: SQLite limits the size of a query.
    rejected = rejections(characters[:100])
    heroes = [(character, rejected.get(str(character.id))) for character in characters]
    context = {
        "demo": settings.DEMO_ENABLED and not user.is_guest,
        "systems": list(SYSTEMS.values()),
        "tables": [table for table in tables if not table["campaign"].archived],
        "archived_tables": [table for table in tables if table["campaign"].archived],
        "heroes": [hero for hero in heroes if hero[0].status != Character.Status.ARCHIVED],
        "archived_heroes": [hero for hero in heroes if hero[0].status == Character.Status.ARCHIVED],
    }
    return render(request, "home.html", context)


urlpatterns = [path("", show_home, name="home")]
