"""A visitor's demo, which the session remembers."""

from dataclasses import asdict, dataclass
from uuid import UUID

from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.utils import timezone

from campaigns.models import Membership
from swd6.accounts.models import User
from swd6.demo.guests import create_guests, purge_expired, remove_guests
from swd6.demo.script import set_the_table
from webcore.guests import drop_guest

SESSION_KEY = "demo"
# More than the two that each start adds, and few enough that the visitor does not wait.
PURGED_PER_START = 6


@dataclass(frozen=True)
class Demo:
    """The ids of its guests and its table."""

    gm: str
    player: str
    campaign: str

    def guest(self, role: str) -> User | None:
        """The guest in that role, unless the demo has expired."""
        guest_id = self.player if role == "player" else self.gm
        return User.objects.filter(id=guest_id, expires_at__gt=timezone.now()).first()

    def is_live(self) -> bool:
        seats = Membership.objects.filter(campaign=UUID(self.campaign), user=UUID(self.gm))
        return seats.filter(user__expires_at__gt=timezone.now()).exists()


def demo_of(session: SessionBase) -> Demo | None:
    return Demo(**session[SESSION_KEY]) if SESSION_KEY in session else None


def begin_demo(session: SessionBase) -> Demo:
    end_demo(session)
    purge_expired(PURGED_PER_START)
    with transaction.atomic():
        gm, player = create_guests()
        campaign = set_the_table(gm, player)
    demo = Demo(str(gm.pk), str(player.pk), str(campaign.id))
    session[SESSION_KEY] = asdict(demo)
    return demo


def end_demo(session: SessionBase) -> None:
    if demo := demo_of(session):
        remove_guests([demo.gm, demo.player])
        del session[SESSION_KEY]
    drop_guest(session)
