from datetime import datetime
from uuid import UUID

from pydantic import BaseModel, Field

from campaigns import members
from campaigns.models import Membership
from campaigns.tables import table_seat
from rules.core.model import Frozen
from webcore.api import ApiRequest, Page, operation, paginate, route


class MemberView(BaseModel):
    id: UUID = Field(description="The user's id, as in a character's `owner`.")
    username: str
    role: Membership.Role
    joined_at: datetime


class RoleChange(Frozen):
    role: Membership.Role = Field(description="`gm` hands the table over, and makes you a co-GM.")


def member_view(member: Membership) -> MemberView:
    return MemberView(
        id=member.user_id,
        username=member.user.username,
        role=Membership.Role(member.role),
        joined_at=member.joined_at,
    )


def list_members(request: ApiRequest, campaign_id: UUID) -> Page[MemberView]:
    """Who sits at the table."""
    everyone = members.members_of(table_seat(request.user, campaign_id).campaign)
    return paginate(request, everyone, "joined_at", lambda rows: map(member_view, rows))


def read_member(request: ApiRequest, campaign_id: UUID, user_id: UUID) -> MemberView:
    """One member."""
    return member_view(members.member_of(table_seat(request.user, campaign_id).campaign, user_id))


@operation(guests=False)
def change_role(request: ApiRequest, campaign_id: UUID, user_id: UUID, body: RoleChange) -> MemberView:
    """Change a member's role. For the GM, not a co-GM."""
    return member_view(members.change_role(request.user, campaign_id, user_id, body.role))


@operation(guests=False)
def remove_member(request: ApiRequest, campaign_id: UUID, user_id: UUID) -> None:
    """Remove a member, who keeps their heroes. A co-GM can only remove players."""
    members.remove_member(request.user, campaign_id, user_id)


@operation(guests=False)
def leave_campaign(request: ApiRequest, campaign_id: UUID) -> None:
    """Leave the table, with your heroes. The GM must hand it over first."""
    members.remove_member(request.user, campaign_id, request.user.pk)


urlpatterns = [
    route("campaigns/<uuid:campaign_id>/members/", name="members", get=list_members),
    route(
        "campaigns/<uuid:campaign_id>/members/<uuid:user_id>/",
        name="member",
        get=read_member,
        patch=change_role,
        delete=remove_member,
    ),
    route("campaigns/<uuid:campaign_id>/leave/", name="leave", post=leave_campaign),
]
