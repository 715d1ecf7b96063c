"""Who sits at which table. An outsider is told that there is no such table."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.models import Campaign, Membership
from rules.systems import SYSTEMS
from webcore.problems import Forbidden, NotAllowed, NotFound
from webcore.users import User
from webcore.wording import word

GM_ROLES = (Membership.Role.GM, Membership.Role.CO_GM)


@dataclass
class Seat:
    user: User
    campaign: Campaign
    role: str

    @property
    def is_gm(self) -> bool:
        return self.role in GM_ROLES

    def require_gm(self) -> None:
        if not self.is_gm:
            raise Forbidden("gm-only", _("Only the GM can do this."))

    def require_system(self, system: str, field: str = "") -> None:
        if system != self.campaign.system:
            names = {"wanted": word(SYSTEMS[system].name), "played": word(self.campaign.game.name)}
            message = _("This is for %(wanted)s, and the game here is %(played)s.") % names
            raise NotAllowed("other-system", message, field)


@dataclass
class LockedSeat(Seat):
    """A seat whose campaign is locked until the transaction ends: the only kind that may write."""

    roles: dict[UUID, str]

    def require_open(self) -> None:
        if self.campaign.archived:
            raise NotAllowed("campaign-archived", _("This campaign is archived. Restore it to play again."))


def seat_at(user: User, campaign_id: UUID) -> Seat:
    try:
        membership = Membership.objects.select_related("campaign").get(user=user.pk, campaign=campaign_id)
    except Membership.DoesNotExist:
        raise NotFound from None
    return Seat(user, membership.campaign, membership.role)


def lock_seat(user: User, campaign_id: UUID) -> LockedSeat:
    return lock_seat_among(user, Campaign.objects.filter(id=campaign_id))


def lock_seat_among(user: User, campaigns: QuerySet[Campaign]) -> LockedSeat:
    """Locks first and reads the members after, so that someone just removed cannot slip a write in."""
    try:
        campaign = campaigns.select_for_update(of=["self"], no_key=True).get()
    except Campaign.DoesNotExist:
        raise NotFound from None
    roles = dict(Membership.objects.filter(campaign=campaign.id).values_list("user", "role"))
    if user.pk not in roles:
        raise NotFound
    return LockedSeat(user, campaign, roles[user.pk], roles)
