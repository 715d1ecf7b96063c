from uuid import UUID

from pydantic import Field

from characters.services import moves, seating
from characters.services.reading import CharacterView, character_view
from rules.core.model import Frozen, Remark
from webcore.api import ApiRequest, route


class Destination(Frozen):
    campaign: UUID | None = Field(description="One of your tables, or null to leave the present one.")


class NewOwner(Frozen):
    owner: UUID | None = Field(description="A member's id, or null to let anyone claim the hero.")


class Rejection(Frozen):
    reason: Remark = ""


def claim_character(request: ApiRequest, character_id: UUID) -> CharacterView:
    """Take a hero that is waiting for a player."""
    return character_view(seating.claim(request.user, character_id))


def hand_over_character(request: ApiRequest, character_id: UUID, body: NewOwner) -> CharacterView:
    """For a GM: give a hero to a member, or release it."""
    return character_view(seating.hand_over(request.user, character_id, body.owner))


def approve_character(request: ApiRequest, character_id: UUID) -> CharacterView:
    """For a GM: let a pending hero play."""
    return character_view(seating.approve(request.user, character_id))


def reject_character(request: ApiRequest, character_id: UUID, body: Rejection) -> None:
    """For a GM: send a pending hero back to its player."""
    seating.reject(request.user, character_id, body.reason)


def move_character(request: ApiRequest, character_id: UUID, body: Destination) -> CharacterView:
    """Take your hero to another table. Its GM sees the points gained elsewhere, and may have to approve."""
    return character_view(moves.move_character(request.user, character_id, body.campaign))


urlpatterns = [
    route("characters/<uuid:character_id>/claim/", name="claim", post=claim_character),
    route("characters/<uuid:character_id>/hand-over/", name="hand-over", post=hand_over_character),
    route("characters/<uuid:character_id>/approve/", name="approve", post=approve_character),
    route("characters/<uuid:character_id>/reject/", name="reject", post=reject_character),
    route("characters/<uuid:character_id>/move/", name="move", post=move_character),
]
