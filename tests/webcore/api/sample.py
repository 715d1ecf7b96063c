"""A small API that uses every feature of the plumbing."""

from typing import Annotated, Any, Literal

from django.contrib.auth.models import Group
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.urls import include, path
from pydantic import AfterValidator
from pydantic_core import PydanticCustomError

from rules.core.model import Count, Frozen, Name
from rules.core.phrases import Phrase, Text, phrase
from rules.core.refusal import refuse
from swd6.urls import urlpatterns as real_patterns
from webcore.api import ApiRequest, Page, operation, paginate, paginate_list, route
from webcore.problems import Forbidden
from webcore.ratelimit import limit


def _known(name: str) -> str:
    raise PydanticCustomError("unknown-character", "Unknown")


class Cargo(Frozen):
    tons: Count


class NewSquad(Frozen):
    name: Name
    cargo: list[Cargo] = []
    difficulty: Count | Literal["easy", "hard"] = 0
    leader: Annotated[str, AfterValidator(_known)] = ""
    motto: Text | None = None


class Squad(Frozen):
    name: str
    species: Text = Text(en="Human", fr="Humain")
    note: Phrase = phrase("unknown-character")
    stored: dict[str, Any] = {"lines": [phrase("unknown-character").model_dump()]}


class SquadFilter(Frozen):
    name: list[str] = []


def list_squads(request: ApiRequest, query: SquadFilter) -> Page[Squad]:
    groups = Group.objects.filter(name__in=query.name) if query.name else Group.objects.all()
    return paginate(request, groups, "-name", lambda rows: [Squad(name=row.name) for row in rows])


@operation(status=201)
def create_squad(request: ApiRequest, body: NewSquad) -> Squad:
    """Form a squad."""
    Group.objects.create(name=body.name)
    if body.name == "Refused":
        raise refuse("unknown-character", "name")
    if body.name == "Overloaded":
        Cargo(tons=-1)
    if body.name == "Broken":
        raise RuntimeError
    return Squad(name=body.name)


@operation(guests=False)
def disband(request: ApiRequest, name: str) -> None:
    Group.objects.filter(name=name).delete()


@operation(max_upload=1024 * 1024)
def weigh(request: ApiRequest, file: UploadedFile) -> Cargo:
    return Cargo(tons=len(file.read()))


@operation(public=True, media_type="image/png")
def show_badge(request: ApiRequest) -> HttpResponse:
    limit(request, "badge", "2/d")
    return HttpResponse(b"badge", "image/png")


def list_numbers(request: ApiRequest) -> Page[int]:
    return paginate_list(request, range(5))


def closed_page(request):
    raise Forbidden("closed", "The cantina is closed.")


api = [
    route("squads/", name="squads", get=list_squads, post=create_squad),
    route("squads/<str:name>/", name="squad", delete=disband),
    route("scales/", name="scales", post=weigh, put=operation(weigh.handler, operation_id="reweigh")),
    route("badge/", name="badge", get=show_badge),
    route("numbers/", name="numbers", get=list_numbers),
    route(
        "echo/",
        name="echo",
        post=operation(
            lambda request, body: body, body=Cargo, answer=Cargo, operation_id="echo", tag="tools"
        ),
    ),
]
urlpatterns = [path("api/v1/", include(api)), path("cantina/", closed_page), *real_patterns]
