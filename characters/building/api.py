from uuid import UUID

from pydantic import BaseModel

from characters.access import character_for
from characters.building import draft_api
from characters.building.builders import BUILDERS
from characters.building.d6 import api as d6_api
from characters.building.findings import Finding
from characters.building.saga import api as saga_api
from webcore.api import ApiRequest, route


class AuditView(BaseModel):
    findings: list[Finding]
    waived: list[Finding]


def read_audit(request: ApiRequest, character_id: UUID) -> AuditView:
    """How a character departs from its table's rules, for its player and the GM."""
    access = character_for(request.user, character_id)
    access.require_play()
    character = access.character
    found = BUILDERS[character.system].findings(character.state, access.seat.campaign.ruleset)
    return AuditView(
        findings=[one for one in found if one.reason is None],
        waived=[one for one in found if one.reason is not None],
    )


urlpatterns = [
    route("characters/<uuid:character_id>/audit/", name="character-audit", get=read_audit),
    *draft_api.urlpatterns,
    *d6_api.urlpatterns,
    *saga_api.urlpatterns,
]
