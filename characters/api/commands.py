"""One typed POST route for each command of each game system."""

from functools import cache
from typing import Any
from uuid import UUID

from django.urls import URLPattern
from pydantic import BaseModel, Field, create_model

from campaigns.feed import EventView, event_view
from characters.services.play import run_character_command, run_table_command
from characters.services.reading import CharacterView, character_view
from rules.core.command import Command, CommandSpec
from rules.core.system import GameSystem
from rules.systems import SYSTEMS
from webcore.api import ApiRequest, operation, route

_MINIMAL = "Left out when the request has `Prefer: return=minimal`."


def _character_handler(spec: CommandSpec) -> Any:
    def handle(request: ApiRequest, character_id: UUID, body: Command) -> dict[str, Any]:
        access, event = run_character_command(request.user, character_id, spec, body)
        answer: dict[str, Any] = {"event": event_view(access.seat, event)}
        if "return=minimal" not in request.headers.get("Prefer", ""):
            answer["character"] = character_view(access)
        return answer

    return handle


def _table_handler(spec: CommandSpec) -> Any:
    def handle(request: ApiRequest, campaign_id: UUID, body: Command) -> dict[str, Any]:
        return {"event": event_view(*run_table_command(request.user, campaign_id, spec, body))}

    return handle


@cache
def _answer_model(result: type[BaseModel], scope: str) -> type[BaseModel]:
    fields: dict[str, Any] = {"event": (_event_model(result), ...)}
    if scope == "character":
        fields["character"] = (CharacterView, Field(None, description=_MINIMAL))
    name = f"{result.__name__}{scope.title()}Answer"
    return create_model(name, __config__={"defer_build": True}, **fields)


@cache
def _event_model(result: type[BaseModel]) -> type[BaseModel]:
    return create_model(
        f"{result.__name__}Event",
        __base__=EventView,
        __cls_kwargs__={"defer_build": True},
        result=(result, ...),
    )


def _route(game: GameSystem, spec: CommandSpec) -> URLPattern:
    on_character = spec.scope == "character"
    subject = "characters/<uuid:character_id>" if on_character else "campaigns/<uuid:campaign_id>"
    name = f"{game.key}-{spec.scope}-{spec.name}"
    post = operation(
        _character_handler(spec) if on_character else _table_handler(spec),
        body=spec.body,
        answer=_answer_model(spec.result, spec.scope),
        operation_id=name.replace("-", "_"),
        summary=spec.summary,
        description="For the GMs only." if spec.role == "gm" else "",
        tag=f"{game.key} {spec.scope} commands",
    )
    return route(f"{subject}/{game.key}/{spec.name}/", name=name, post=post)


urlpatterns = [_route(game, spec) for game in SYSTEMS.values() for spec in game.commands.values()]
