from campaigns.api import campaigns, events, members

urlpatterns = [
    *campaigns.urlpatterns,
    *events.urlpatterns,
    *members.urlpatterns,
]
