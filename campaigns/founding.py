"""New campaigns."""

from django.db import IntegrityError, transaction

from campaigns.models import Campaign, Membership
from rules.core.table import TableSettings
from rules.systems import SYSTEMS
from webcore.users import User


@transaction.atomic
def create_campaign(
    user: User, name: str, system: str, settings: TableSettings | None = None, *, personal: bool = False
) -> Campaign:
    game = SYSTEMS[system]
    campaign = Campaign(name=name, system=system, personal_to_id=user.pk if personal else None)
    campaign.hold(game.table.model(settings=settings or game.settings()))
    campaign.save(force_insert=True)
    Membership.objects.create(campaign=campaign, user_id=user.pk, role=Membership.Role.GM)
    return campaign


def personal_campaign(user: User, system: str) -> Campaign:
    """Where a user's characters are while they are at no table. The user is its GM."""
    mine = Campaign.objects.filter(personal_to=user.pk, system=system)
    try:
        return mine.first() or create_campaign(user, user.username[:80], system, personal=True)
    except IntegrityError:
        return mine.get()
