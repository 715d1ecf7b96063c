from typing import TYPE_CHECKING, Any, Union, get_type_hints
from uuid import UUID

from pydantic import BaseModel, create_model

from characters.party.d6.api import read_best
from characters.party.roster import roster_at
from characters.party.saga.api import read_saga_best
from rules.systems import SYSTEMS
from webcore.api import ApiRequest, route


class PartyMember(BaseModel):
    id: UUID
    name: str
    concept: str
    owner: UUID
    portrait_url: str | None


# A member's figures stand beside its name, so each system has a model of its own.
MEMBERS: dict[str, type[BaseModel]] = {
    key: create_model(
        f"{key.capitalize()}PartyMember", __base__=(get_type_hints(game.party_row)["return"], PartyMember)
    )
    for key, game in SYSTEMS.items()
}

if TYPE_CHECKING:
    AnyMember = Any
else:
    AnyMember = Union[tuple(MEMBERS.values())]  # noqa: UP007


class Party(BaseModel):
    members: list[AnyMember]


def read_party(request: ApiRequest, campaign_id: UUID) -> Party:
    """The heroes in play, with their wounds and points."""
    roster = roster_at(request.user, campaign_id)
    game = roster.seat.campaign.game
    members = [
        MEMBERS[game.key](
            id=hero.id,
            name=hero.name,
            concept=hero.concept,
            owner=hero.owner_id,
            portrait_url=hero.portrait_url,
            **dict(game.party_row(hero.state, roster.ruleset)),
        )
        for hero in roster.party
    ]
    return Party(members=members)


urlpatterns = [
    route("campaigns/<uuid:campaign_id>/party/", name="party", get=read_party),
    route("campaigns/<uuid:campaign_id>/d6/best/", name="d6-best", get=read_best),
    route("campaigns/<uuid:campaign_id>/saga/best/", name="saga-best", get=read_saga_best),
]
