from django.urls import path

from characters.views import profile

urlpatterns = [
    path("characters/<uuid:character_id>/profile/", profile.show_profile, name="character-profile"),
    path("characters/<uuid:character_id>/history/", profile.show_history, name="character-history"),
]
