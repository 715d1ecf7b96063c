"""A catalogue as two routes: its list, and each entry."""

from collections.abc import Callable, Mapping
from typing import Any

from django.urls import URLPattern

from rules.core.model import Frozen
from rules.core.table import RulesText
from rules.web.reference_api import RulesTextQuery
from webcore.api import ApiRequest, Page, operation, paginate_list, route
from webcore.problems import NotFound


def collection(
    system: str, name: str, model: type[Frozen], entries: Callable[[RulesText], Mapping[str, Frozen]]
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
        list_all,
        public=True,
        answer=page,
        operation_id=f"list_{system}_{label}",
        summary=f"List the {words}.",
    )
    reading = operation(
        read_one,
        public=True,
        answer=model,
        operation_id=f"read_{system}_{label}",
        summary=f"Read one of the {words}.",
    )
    return [
        route(f"rules/{system}/{name}/", name=f"{system}-{name}", get=listing),
        route(f"rules/{system}/{name}/<slug:key>/", name=f"{system}-{name}-entry", get=reading),
    ]
