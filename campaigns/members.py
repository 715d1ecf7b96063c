"""Roles, and leaving a table."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.access import LockedSeat, Seat
from campaigns.ledger import Entry, record
from campaigns.models import Campaign, Membership
from campaigns.signals import members_leaving
from campaigns.tables import lock_table, lock_with_homes, require_head_gm, table_seat
from rules.core.phrases import phrase
from rules.core.play import Line
from webcore.problems import Forbidden, NotAllowed, NotFound
from webcore.users import User

Role = Membership.Role
_NEW_ROLE_PHRASES = {
    Role.GM: "member-now-gm",
    Role.CO_GM: "member-now-co-gm",
    Role.PLAYER: "member-now-player",
}


def members_of(campaign: Campaign) -> QuerySet[Membership]:
    return Membership.objects.filter(campaign=campaign.id).select_related("user").order_by("joined_at")


def member_of(campaign: Campaign, user_id: UUID) -> Membership:
    try:
        return members_of(campaign).get(user=user_id)
    except Membership.DoesNotExist:
        raise NotFound(_("This person is not at this table.")) from None


@transaction.atomic
def change_role(user: User, campaign_id: UUID, member_id: UUID, role: Role) -> Membership:
    """Naming another GM hands the table over: the former one stays, as a co-GM."""
    seat = lock_table(user, campaign_id)
    require_head_gm(seat)
    member = member_of(seat.campaign, member_id)
    if member.role == role:
        return member
    if member.user_id == user.pk:
        raise _hand_over_first()
    if role == Role.GM:
        members_of(seat.campaign).filter(user=user.pk).update(role=Role.CO_GM)
    member.role = role
    member.save(update_fields=["role"])
    _announce(seat, "change-role", _NEW_ROLE_PHRASES[role], member)
    return member


def may_remove(seat: Seat, member: Membership) -> bool:
    return member.role != Role.GM and (seat.role == Role.GM or (seat.is_gm and member.role == Role.PLAYER))


@transaction.atomic
def remove_member(user: User, campaign_id: UUID, member_id: UUID) -> None:
    """Removing oneself is leaving. The member's heroes go with them."""
    campaign = table_seat(user, campaign_id).campaign
    seat, homes = lock_with_homes(user, campaign, [member_of(campaign, member_id).user])
    member = member_of(seat.campaign, member_id)
    is_leaving = member_id == user.pk
    if is_leaving and member.role == Role.GM:
        raise _hand_over_first()
    if not is_leaving and not may_remove(seat, member):
        raise Forbidden("gm-only", _("The GM can remove anyone, and a co-GM can remove players."))
    members_leaving.send(Campaign, seat=seat, homes=homes)
    member.delete()
    if is_leaving:
        _announce(seat, "leave", "member-left", member)
    else:
        _announce(seat, "remove-member", "member-removed", member)


def _announce(seat: LockedSeat, command: str, code: str, member: Membership) -> None:
    text = phrase(code, member=member.user.username, actor=seat.user.username)
    record(seat, Entry(command, [Line(text=text, audience="table")]))


def _hand_over_first() -> NotAllowed:
    return NotAllowed("hand-over-first", _("A table needs its GM. Hand it over to another member first."))
