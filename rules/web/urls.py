from django.urls import path

from rules.web import views

urlpatterns = [
    path("", views.open_rules, name="rules"),
    path("<slug:system>/", views.show_contents, name="rules-contents"),
    path("<slug:system>/screen/", views.show_screen, name="rules-screen"),
    path("<slug:system>/<slug:chapter>/", views.show_chapter, name="rules-chapter"),
    path("<slug:system>/<slug:chapter>/<slug:key>/", views.show_entry, name="rules-entry"),
]
