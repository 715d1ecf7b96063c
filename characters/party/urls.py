from django.urls import URLPattern, path

from characters.party import views


def _table_dialog(slug: str) -> URLPattern:
    dialog = {"dialog": slug.replace("-", "_")}
    return path(f"campaigns/<uuid:campaign_id>/{slug}/", views.show_table_dialog, dialog, f"campaign-{slug}")


def _hero_dialog(slug: str) -> URLPattern:
    dialog = {"dialog": slug.replace("-", "_")}
    return path(
        f"characters/<uuid:character_id>/{slug}/", views.show_hero_dialog, dialog, f"character-{slug}"
    )


urlpatterns = [
    path("campaigns/<uuid:campaign_id>/", views.show_dashboard, name="campaign"),
    path(
        "campaigns/<uuid:campaign_id>/board/",
        views.show_dashboard,
        {"template": "dashboard.html#regions"},
        name="campaign-board",
    ),
    _table_dialog("best"),
    _table_dialog("end-adventure"),
    _table_dialog("pass-time"),
    _table_dialog("party-roll"),
    _table_dialog("party-roll-results"),
    _table_dialog("purse"),
    _table_dialog("whole-party"),
    _hero_dialog("dark-side"),
    _hero_dialog("heal"),
    _hero_dialog("points"),
]
