from django.urls import path

from characters.views import profile, sheet

urlpatterns = [
    path("characters/<uuid:character_id>/profile/", profile.show_profile, name="character-profile"),
    path("characters/<uuid:character_id>/history/", profile.show_history, name="character-history"),
    path("characters/<uuid:character_id>/", sheet.show_part, {"part": "page"}, name="character"),
    path("characters/<uuid:character_id>/hit/", sheet.show_part, {"part": "hit"}, name="character-hit"),
    path("characters/<uuid:character_id>/sheet/<slug:part>/", sheet.show_part, name="character-part"),
    path("campaigns/<uuid:campaign_id>/dice/", sheet.show_table_roller, name="campaign-dice"),
    path("dice/", sheet.show_public_roller, name="dice"),
]
