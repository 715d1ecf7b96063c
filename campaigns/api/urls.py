from campaigns.api import campaigns, events

urlpatterns = [
    *campaigns.urlpatterns,
    *events.urlpatterns,
]
