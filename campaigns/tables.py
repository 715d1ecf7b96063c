"""Seats at real tables, as against personal campaigns, and locks on several campaigns at once."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.access import LockedSeat, Seat, lock_seat_among, seat_at
from campaigns.founding import personal_campaign
from campaigns.models import Campaign, Membership
from webcore.problems import Forbidden, NotFound
from webcore.users import User


def tables_of(user: User) -> QuerySet[Membership]:
    return Membership.objects.filter(user=user.pk, campaign__personal_to=None).select_related("campaign")


def table_seat(user: User, campaign_id: UUID) -> Seat:
    seat = seat_at(user, campaign_id)
    if seat.campaign.is_personal:
        raise NotFound
    return seat


def lock_table(user: User, campaign_id: UUID) -> LockedSeat:
    return lock_seat_among(user, Campaign.objects.filter(id=campaign_id, personal_to=None))


def require_head_gm(seat: Seat) -> None:
    if seat.role != Membership.Role.GM:
        raise Forbidden("gm-only", _("Only the GM can do this, not a co-GM or a player."))


def lock_together(campaign_ids: Iterable[UUID]) -> dict[UUID, Campaign]:
    """Always in the order of their ids, so that two requests never wait for each other."""
    campaigns = Campaign.objects.filter(id__in=list(campaign_ids)).order_by("id")
    return {campaign.id: campaign for campaign in campaigns.select_for_update(no_key=True)}


def lock_with_homes(
    actor: User, campaign: Campaign, members: Iterable[User]
) -> tuple[LockedSeat, dict[UUID, LockedSeat]]:
    """Locks a table with those members' personal campaigns, in which `actor` may then record arrivals."""
    in_order = sorted(members, key=lambda member: member.pk)
    home_ids = {member.pk: personal_campaign(member, campaign.system).id for member in in_order}
    locked = lock_together([campaign.id, *home_ids.values()])
    role = Membership.Role.GM
    homes = {owner: LockedSeat(actor, locked[id_], role, {owner: role}) for owner, id_ in home_ids.items()}
    return lock_table(actor, campaign.id), homes
