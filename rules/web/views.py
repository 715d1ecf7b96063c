"""The reference's pages, open to all."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from rules.core.reference import Reference, ReferenceChapter
from rules.core.system import GameSystem
from rules.core.table import RulesText
from rules.systems import SYSTEMS
from rules.web.addresses import suffix
from webcore.memo import remembered

MOST_HITS = 30
LONGEST_QUERY = 200


@dataclass(frozen=True)
class Reading:
    """One system's reference, under one `rules_text`."""

    game: GameSystem
    rules_text: RulesText

    @property
    def reference(self) -> Reference:
        return self.game.reference(self.rules_text)

    @property
    def root(self) -> str:
        return f"/rules/{self.game.key}/"

    @property
    def suffix(self) -> str:
        return suffix(self.rules_text)


@require_safe
def open_rules(request: HttpRequest) -> HttpResponse:
    return redirect("rules-contents", next(iter(SYSTEMS)))


@require_safe
def show_contents(request: HttpRequest, system: str) -> HttpResponse:
    reading = _reading(request, system)
    query = request.GET.get("q", "").strip()[:LONGEST_QUERY]
    hits = reading.reference.search(query)
    context = {"reading": reading, "query": query, "hits": hits[:MOST_HITS], "found": len(hits)}
    context["games"] = SYSTEMS.values()
    part = "#results" if request.headers.get("X-Fragment") else ""
    return render(request, f"rules/contents.html{part}", context)


@require_safe
def show_chapter(request: HttpRequest, system: str, chapter: str) -> HttpResponse:
    reading = _reading(request, system)
    context: dict[str, Any] = {"reading": reading, "chapter": _chapter(reading, chapter)}
    key = (system, reading.rules_text, chapter)
    entries = remembered(key, render_to_string, "rules/chapter.html#entries", context)
    return render(request, "rules/chapter.html", context | {"entries": entries})


@require_safe
def show_entry(request: HttpRequest, system: str, chapter: str, key: str) -> HttpResponse:
    reading = _reading(request, system)
    if not (entry := reading.reference.entry(chapter, key)):
        raise Http404
    found = _chapter(reading, chapter)
    neighbours = [other for other in found.entries if other.section == entry.section and other.key != key]
    context = {"reading": reading, "chapter": found, "entry": entry, "neighbours": neighbours}
    return render(request, "rules/entry.html", context)


@require_safe
def show_screen(request: HttpRequest, system: str) -> HttpResponse:
    return render(request, "rules/screen.html", {"reading": _reading(request, system)})


def _reading(request: HttpRequest, system: str) -> Reading:
    if system not in SYSTEMS:
        raise Http404
    return Reading(SYSTEMS[system], "book" if request.GET.get("rules_text") == "book" else "table")


def _chapter(reading: Reading, key: str) -> ReferenceChapter:
    if key not in reading.reference.chapters:
        raise Http404
    return reading.reference.chapters[key]
