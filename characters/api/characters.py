from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from pydantic import Field

from campaigns.access import Seat, seat_at
from campaigns.models import Membership
from characters.access import Access, character_for, visible_characters
from characters.api.profile import delete_character, edit_character
from characters.building.starting import playable_archetype, ruleset_at
from characters.models import Character
from characters.services import creation
from characters.services.reading import CharacterView, character_view
from characters.services.texts import Concept
from rules.core.model import Frozen, Key, Name
from rules.core.refusal import refuse
from rules.systems import SYSTEMS, SystemKey
from webcore.api import ApiRequest, Page, operation, paginate, parse, route
from webcore.problems import Problem


class NewCharacter(Frozen):
    name: Name
    system: SystemKey
    campaign: UUID | None = None
    concept: Concept = ""
    premade: bool = Field(False, description="For a GM: leave the hero for a player to claim.")
    build: dict[str, Any] | None = Field(None, description="A build of that system, such as a `D6Build`.")
    archetype: Key | None = Field(None, description="In place of `build`: the key of a ready-made hero.")


class CharacterFilter(Frozen):
    campaign: UUID | None = Field(None, description="That table's characters; your own without it.")


@operation(status=201)
def create_character(request: ApiRequest, body: NewCharacter) -> CharacterView:
    """Create a character that is ready to play."""
    build, concept = _build_and_concept(request, body)
    access = creation.create_character(
        request.user,
        name=body.name,
        system=body.system,
        build=build,
        campaign_id=body.campaign,
        concept=body.concept or concept,
        premade=body.premade,
    )
    return character_view(access)


def _build_and_concept(request: ApiRequest, body: NewCharacter) -> tuple[Frozen, str]:
    if body.archetype is None:
        if body.build is None:
            raise Problem("missing", _("Choose an archetype, or give a build."), "build")
        return parse(SYSTEMS[body.system].build, body.build, "build"), ""
    if body.build is not None:
        raise refuse("give-one-of", "archetype", choices=["build", "archetype"])
    return playable_archetype(
        body.system, body.archetype, ruleset_at(request.user, body.system, body.campaign)
    )


def list_characters(request: ApiRequest, query: CharacterFilter) -> Page[CharacterView]:
    """Your characters, or those you may see at one table."""
    user = request.user
    if query.campaign:
        seats = [seat_at(user, query.campaign)]
        characters = visible_characters(seats[0])
    else:
        memberships = Membership.objects.filter(user=user.pk).select_related("campaign")
        seats = [Seat(user, one.campaign, one.role) for one in memberships]
        characters = Character.objects.filter(owner=user.pk, campaign__in=[seat.campaign for seat in seats])
    by_campaign = {seat.campaign.id: seat for seat in seats}
    return paginate(
        request,
        characters,
        "created_at",
        lambda rows: [character_view(Access(by_campaign[row.campaign_id], row)) for row in rows],
    )


def read_character(request: ApiRequest, character_id: UUID) -> CharacterView:
    """A character and its sheet."""
    return character_view(character_for(request.user, character_id))


urlpatterns = [
    route("characters/", name="characters", get=list_characters, post=create_character),
    route(
        "characters/<uuid:character_id>/",
        name="character",
        get=read_character,
        patch=edit_character,
        delete=delete_character,
    ),
]
