"""The D6 catalogues and tables through the API, as the rules read them."""

from collections.abc import Callable, Mapping
from typing import Any

from django.urls import URLPattern

from rules.core.model import Frozen
from rules.core.phrases import Text
from rules.core.table import RulesText
from rules.d6.catalogue import catalogue
from rules.d6.entries import Attribute, DifficultyLevel, Level, Skill, Species, WoundLevel
from rules.d6.force.tables import force_tables
from rules.d6.gear.entries import Item
from rules.d6.power_entries import Power, PowerModifier
from rules.d6.reference.heroes import skill_description
from rules.d6.tables.loading import ActionTables, action_tables
from rules.d6.tables.movement import MoveDifficulty, SpeedKey
from rules.web.reference_api import RulesTextQuery
from webcore.api import ApiRequest, Page, operation, paginate_list, route
from webcore.problems import NotFound


class DescribedSkill(Skill):
    description: Text


class MovementQuery(RulesTextQuery):
    speed: SpeedKey
    terrain: Level


@operation(public=True)
def read_d6_movement(request: ApiRequest, query: MovementQuery) -> MoveDifficulty:
    """The difficulty of moving at a speed over a terrain."""
    return action_tables(query.rules_text).speeds[query.speed].terrain[query.terrain]


@operation(public=True)
def read_d6_tables(request: ApiRequest, query: RulesTextQuery) -> ActionTables:
    """The tables of combat, craft and movement."""
    return action_tables(query.rules_text)


def _skills(rules_text: RulesText) -> dict[str, DescribedSkill]:
    skills = catalogue(rules_text).skills
    return {
        key: DescribedSkill(**dict(skill) | {"description": skill_description(key)})
        for key, skill in skills.items()
    }


def _collection(
    name: str, model: type[Frozen], entries: Callable[[RulesText], Mapping[str, Frozen]]
) -> list[URLPattern]:
    def list_all(request: ApiRequest, query: RulesTextQuery) -> Page[Any]:
        return paginate_list(request, entries(query.rules_text).values())

    def read_one(request: ApiRequest, key: str, query: RulesTextQuery) -> Frozen:
        if found := entries(query.rules_text).get(key):
            return found
        raise NotFound

    words, label = name.replace("-", " "), name.replace("-", "_")
    page = Page[model]  # type: ignore[valid-type]
    listing = operation(
        list_all, public=True, answer=page, operation_id=f"list_d6_{label}", summary=f"List the {words}."
    )
    reading = operation(
        read_one,
        public=True,
        answer=model,
        operation_id=f"read_d6_{label}",
        summary=f"Read one of the {words}.",
    )
    return [
        route(f"rules/d6/{name}/", name=f"d6-{name}", get=listing),
        route(f"rules/d6/{name}/<slug:key>/", name=f"d6-{name}-entry", get=reading),
    ]


urlpatterns = [
    route("rules/d6/movement/", name="d6-movement", get=read_d6_movement),
    route("rules/d6/tables/", name="d6-tables", get=read_d6_tables),
    *_collection("attributes", Attribute, lambda text: catalogue(text).attributes),
    *_collection("force-skills", Attribute, lambda text: catalogue(text).force_skills),
    *_collection("difficulties", DifficultyLevel, lambda text: catalogue(text).difficulties),
    *_collection("wounds", WoundLevel, lambda text: catalogue(text).wounds),
    *_collection("species", Species, lambda text: catalogue(text).species),
    *_collection("skills", DescribedSkill, _skills),
    *_collection("powers", Power, lambda text: catalogue(text).powers),
    *_collection("items", Item, lambda text: catalogue(text).items),
    *_collection("relationships", PowerModifier, lambda text: force_tables().relationships),
    *_collection("proximities", PowerModifier, lambda text: force_tables().proximities),
]
