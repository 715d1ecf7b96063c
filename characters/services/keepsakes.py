"""What characters keep of a deleted campaign: the part of its events that their owners could read."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from django.dispatch import receiver

from campaigns.models import Campaign, Event, Mention
from campaigns.signals import campaign_ending
from characters.models import Character

_KEPT = ["campaign", "lines", "audience", "writes", "payload", "dice", "result"]
_BATCH = 200


@receiver(campaign_ending)
def keep_histories(campaign: Campaign, **_: Any) -> None:
    """For every character that outlives the campaign, including those that left it long ago."""
    mentions = Mention.objects.filter(event__campaign=campaign.id)
    survivors = Character.objects.filter(id__in=mentions.values("document")).exclude(campaign=campaign.id)
    owners = dict(survivors.values_list("id", "owner"))
    mentions.exclude(document__in=survivors.values("id")).delete()
    subjects: dict[UUID, dict[str, UUID | None]] = defaultdict(dict)
    for event_id, character_id in mentions.values_list("event", "document"):
        subjects[event_id][str(character_id)] = owners.get(character_id)
    event_ids = list(subjects)
    for start in range(0, len(event_ids), _BATCH):
        events = list(Event.objects.filter(id__in=event_ids[start : start + _BATCH]))
        for event in events:
            _strip(event, subjects[event.id])
        Event.objects.bulk_update(events, _KEPT)


def _strip(event: Event, owners: dict[str, UUID | None]) -> None:
    readable = ("table", "private") if event.confidant_id in owners.values() else ("table",)
    event.campaign = None
    event.lines = [line for line in event.lines if line["audience"] in readable]
    audiences = {line["audience"] for line in event.lines}
    event.audience = next((audience for audience in readable if audience in audiences), "")
    # Never served, and needed to tell the next GM which points were gained here.
    event.writes = [write for write in event.writes if write["id"] in owners]
    if not event.lines or event.actor_id not in owners.values():
        event.payload, event.dice, event.result = {}, [], {}
