"""Where a new hero starts from: a table's rules, and perhaps an archetype."""

from typing import Any
from uuid import UUID

from campaigns.access import seat_at
from characters.building.builders import BUILDERS
from rules.core.model import Frozen
from rules.core.refusal import refuse
from rules.systems import SYSTEMS
from webcore.users import User
from webcore.wording import language, word


def default_ruleset(system: str) -> Any:
    game = SYSTEMS[system]
    return game.ruleset(game.table.model())


def ruleset_at(user: User, system: str, campaign_id: UUID | None) -> Any:
    if campaign_id is None:
        return default_ruleset(system)
    seat = seat_at(user, campaign_id)
    seat.require_system(system, "system")
    return seat.campaign.ruleset


def archetype_build(system: str, key: str, ruleset: Any) -> tuple[Frozen, str]:
    """Its build at that table, and its name in the user's language."""
    archetype = BUILDERS[system].archetype(key)
    return archetype.build_for(ruleset, language()), word(archetype.name)


def playable_archetype(system: str, key: str, ruleset: Any) -> tuple[Frozen, str]:
    build, name = archetype_build(system, key, ruleset)
    if violations := BUILDERS[system].check(build, ruleset):
        problems = [one.message for one in violations]
        raise refuse("archetype-does-not-fit", "archetype", archetype=name, problems=problems)
    return build, name
