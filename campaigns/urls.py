from django.urls import path

from campaigns.views import feed
from campaigns.views.inviting import follow_invite, show_invite
from campaigns.views.settings import show_settings

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/feed/", feed.show_feed, name="campaign-feed"),
    path(
        "campaigns/<uuid:campaign_id>/feed/<uuid:event_id>/",
        feed.show_earlier_feed,
        name="campaign-feed-earlier",
    ),
    path("campaigns/<uuid:campaign_id>/settings/", show_settings, name="campaign-settings"),
    path("campaigns/<uuid:campaign_id>/invite/", show_invite, name="campaign-invite"),
    path("join/<str:code>/", follow_invite, name="join"),
]
