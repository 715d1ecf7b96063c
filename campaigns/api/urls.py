from campaigns.api import campaigns, d6, events, members, saga_homebrew

urlpatterns = [
    *campaigns.urlpatterns,
    *d6.urlpatterns,
    *events.urlpatterns,
    *members.urlpatterns,
    *saga_homebrew.urlpatterns,
]
