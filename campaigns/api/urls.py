from campaigns.api import campaigns, d6, events, members

urlpatterns = [
    *campaigns.urlpatterns,
    *d6.urlpatterns,
    *events.urlpatterns,
    *members.urlpatterns,
]
