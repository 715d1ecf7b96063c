from django.urls import path

from campaigns.views import feed

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/feed/", feed.show_feed, name="campaign-feed"),
    path(
        "campaigns/<uuid:campaign_id>/feed/<uuid:event_id>/",
        feed.show_earlier_feed,
        name="campaign-feed-earlier",
    ),
]
