"""The OpenAPI document, and a page to read and try it."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer


@cache
def openapi_document() -> dict[str, Any]:
    return SchemaGenerator().get_schema(public=True)


@cache
def _rendered(as_json: bool) -> tuple[bytes, str]:
    renderer = OpenApiJsonRenderer() if as_json else OpenApiYamlRenderer()
    return renderer.render(openapi_document(), renderer_context={}), renderer.media_type


@require_safe
def show_schema(request: HttpRequest) -> HttpResponse:
    wanted = request.GET.get("format") or request.headers.get("Accept", "")
    return HttpResponse(*_rendered("json" in wanted), headers={"Vary": "Accept"})


@require_safe
def show_docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html")


urlpatterns = [
    path("schema/", show_schema, name="schema"),
    path("docs/", show_docs, name="docs"),
]
