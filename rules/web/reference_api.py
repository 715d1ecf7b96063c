"""Each system's reference through the API."""

from django.urls import URLPattern
from pydantic import BaseModel, Field

from rules.core.reference import ReferenceChapter, ReferenceEntry, SearchHit
from rules.core.system import GameSystem
from rules.core.table import RulesText
from rules.systems import SYSTEMS
from webcore.api import ApiRequest, Page, operation, paginate_list, route
from webcore.problems import NotFound


class RulesTextQuery(BaseModel):
    rules_text: RulesText = Field("table", description="The French summary (`table`) or the rulebook.")


class ReferenceSearch(RulesTextQuery):
    q: str = Field(max_length=200, description="Words in either language; accents and case are ignored.")


def _routes(game: GameSystem) -> list[URLPattern]:
    def list_chapters(request: ApiRequest, query: RulesTextQuery) -> Page[ReferenceChapter]:
        """The whole reference, chapter by chapter."""
        return paginate_list(request, game.reference(query.rules_text).chapters.values())

    def search(request: ApiRequest, query: ReferenceSearch) -> Page[SearchHit]:
        """Search every chapter of the reference, best matches first."""
        return paginate_list(request, game.reference(query.rules_text).search(query.q))

    def read_chapter(request: ApiRequest, chapter: str, query: RulesTextQuery) -> ReferenceChapter:
        """One chapter of the reference."""
        if found := game.reference(query.rules_text).chapters.get(chapter):
            return found
        raise NotFound

    def read_entry(request: ApiRequest, chapter: str, key: str, query: RulesTextQuery) -> ReferenceEntry:
        """One entry of the reference."""
        if found := game.reference(query.rules_text).entry(chapter, key):
            return found
        raise NotFound

    return [
        route(
            f"rules/{game.key}/reference/{path}",
            name=f"{game.key}-reference-{handler.__name__.replace('_', '-')}",
            get=operation(handler, public=True, operation_id=f"{game.key}_reference_{handler.__name__}"),
        )
        for path, handler in (
            ("", list_chapters),
            ("search/", search),
            ("<slug:chapter>/", read_chapter),
            ("<slug:chapter>/<slug:key>/", read_entry),
        )
    ]


urlpatterns = [pattern for game in SYSTEMS.values() for pattern in _routes(game)]
