"""`/ws/campaigns/<id>/`: says "changed" to a member, and nothing else to anyone."""

import asyncio
from contextlib import suppress
from typing import Any
from uuid import UUID

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from django.urls import path, re_path

from campaigns.live.broker import current_broker
from campaigns.live.callers import from_our_origin, request_of, signed_in_user
from campaigns.models import Membership

CHANGED = '{"type":"changed"}'


@database_sync_to_async
def is_member(campaign_id: UUID, user_id: UUID) -> bool:
    """Asked once: each event names its own recipients, so a member removed later hears nothing."""
    return Membership.objects.filter(campaign_id=campaign_id, user_id=user_id).exists()


class CampaignSocket(AsyncWebsocketConsumer):
    speaker: asyncio.Task[None] | None = None

    async def __call__(self, *arguments: Any) -> None:
        try:
            await super().__call__(*arguments)
        finally:
            # Unlike `disconnect()`, this also runs after an error or a cancellation.
            if self.speaker:
                current_broker().unsubscribe(self.campaign_id, self.user_id, self.wake)
                self.speaker.cancel()

    async def connect(self) -> None:
        request = request_of(self.scope)
        self.campaign_id: UUID = self.scope["url_route"]["kwargs"]["campaign_id"]
        user = await signed_in_user(request) if from_our_origin(request) else None
        if user is None or not await is_member(self.campaign_id, user.pk):
            await self.close()
            return
        self.user_id: UUID = user.pk
        self.loop = asyncio.get_running_loop()
        self.changed = asyncio.Event()
        # Subscribed before the client knows it is connected, so that it can catch up without a gap.
        self.speaker = asyncio.create_task(self.speak())
        current_broker().subscribe(self.campaign_id, self.user_id, self.wake)

    def wake(self) -> None:
        # The loop is closed when the server is stopping.
        with suppress(RuntimeError):
            self.loop.call_soon_threadsafe(self.changed.set)

    async def speak(self) -> None:
        """Changes that come faster than the client reads merge into one message."""
        # The client may leave, and the server close the socket, between any two messages.
        with suppress(OSError, RuntimeError):
            await self.accept()
            while True:
                await self.changed.wait()
                self.changed.clear()
                await self.send(CHANGED)


class NoSuchSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        await self.close()


sockets = URLRouter(
    [
        path("ws/campaigns/<uuid:campaign_id>/", CampaignSocket.as_asgi()),
        re_path("", NoSuchSocket.as_asgi()),
    ]
)
