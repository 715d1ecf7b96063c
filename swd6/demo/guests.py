"""A demo's two guests, and their removal with all that they made."""

import secrets
from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Event, Membership
from characters.models import Character
from swd6.accounts.models import User

LIFETIME = timedelta(hours=24)
_NUMBER_LENGTHS = (3, 4, 6, 9)


def create_guests() -> tuple[User, User]:
    """The GM and the player. Their number is as short as it can be while keeping their names unique."""
    for digits in _NUMBER_LENGTHS[:-1]:
        try:
            return _create_pair(digits)
        except IntegrityError:
            continue
    return _create_pair(_NUMBER_LENGTHS[-1])


@transaction.atomic
def _create_pair(digits: int) -> tuple[User, User]:
    number = secrets.choice(range(10 ** (digits - 1), 10**digits))
    expiry = timezone.now() + LIFETIME
    # Sign-up refuses "#", so a guest never takes a name that someone wants.
    gm, player = (
        User.objects.create_user(f"{role} #{number}", expires_at=expiry)
        for role in (_("Demo GM"), _("Demo player"))
    )
    return gm, player


def purge_expired(most: int | None = None) -> int:
    """Removes the guests who have expired, oldest first, and says how many."""
    expired = User.objects.filter(expires_at__lte=timezone.now()).order_by("expires_at")
    guest_ids = list(expired.values_list("id", flat=True)[:most])
    # One at a time, so that on SQLite the real tables can write in between.
    for guest_id in guest_ids:
        remove_guests([guest_id])
    return len(guest_ids)


@transaction.atomic
def remove_guests(guest_ids: Iterable[UUID | str]) -> None:
    guests = User.objects.filter(id__in=guest_ids, expires_at__isnull=False)
    seats = Membership.objects.filter(user__in=guests)
    # A table where a real user sits is not the guests' to take away.
    real_seats = Membership.objects.filter(campaign__in=seats.values("campaign"), user__expires_at=None)
    theirs = seats.exclude(campaign__in=real_seats.values("campaign")).values("campaign")
    Campaign.objects.filter(id__in=theirs).delete()
    Character.objects.filter(owner__in=guests).delete()
    Event.objects.filter(campaign=None, actor__in=guests).delete()
    guests.delete()
