from django.urls import path

from characters.building import views

urlpatterns = [
    path("characters/new/", views.choose_start, name="new-character"),
    path("drafts/<uuid:draft_id>/", views.show_builder, name="draft"),
    path("characters/<uuid:character_id>/unspent/", views.show_unspent, name="character-unspent"),
    path("characters/<uuid:character_id>/correct/", views.show_corrections, name="character-correct"),
    path("characters/<uuid:character_id>/audit/", views.show_audit, name="character-audit"),
]
