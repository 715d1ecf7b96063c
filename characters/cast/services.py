"""The GM's cast. To a player, there is no such thing."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from campaigns.access import LockedSeat, Seat
from campaigns.tables import lock_table, table_seat
from characters.access import Access
from characters.cast.troupes import TROUPES
from characters.models import Character
from characters.services.creation import add_character, require_room
from characters.services.names import next_namesake
from webcore.problems import NotFound
from webcore.users import User
from webcore.wording import language, word


def gm_seat(user: User, campaign_id: UUID) -> Seat:
    seat = table_seat(user, campaign_id)
    if not seat.is_gm:
        raise NotFound
    return seat


def cast_of(seat: Seat) -> QuerySet[Character]:
    seat.require_gm()
    return Character.objects.filter(campaign=seat.campaign.id, kind=Character.Kind.NPC).order_by("created_at")


@transaction.atomic
def add_npc(user: User, campaign_id: UUID, name: str, profile: Any, concept: str = "") -> Access[LockedSeat]:
    seat = lock_table(user, campaign_id)
    seat.require_gm()
    campaign = seat.campaign
    require_room(seat, campaign.system)
    sheet = TROUPES[campaign.system].sheet(profile, campaign.ruleset)
    npc = Character(name=next_namesake(seat, name), concept=concept, kind=Character.Kind.NPC)
    return add_character(seat, npc, sheet)


def add_stock_npc(
    seat: Seat, key: str, name: str | None = None, concept: str = "", skills: Sequence[str] = ()
) -> Access[LockedSeat]:
    """Named in the active language. Given a name of its own, it keeps the stock one as its concept."""
    stock = TROUPES[seat.campaign.system].known(key)
    profile, usual = stock.profile(language(), list(skills)), word(stock.name)
    return add_npc(seat.user, seat.campaign.id, name or usual, profile, concept or (usual if name else ""))
