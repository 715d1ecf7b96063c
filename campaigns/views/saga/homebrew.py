"""What the Homebrew page shows of a Saga Edition table."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.views.controls import Form, by_name
from campaigns.views.saga.homebrew_facts import facts_of
from campaigns.views.saga.homebrew_forms import BLANK_VALUES, FORMS
from campaigns.views.shelves import shelves_context
from rules.saga.homebrew.state import KINDS
from rules.saga.ruleset import ruleset_of
from rules.saga.table import SagaTable
from webcore.problems import NotFound
from webcore.wording import word


def _words() -> dict[str, tuple[str, str, str]]:
    return {
        "feats": (_("Feats"), _("New feat"), _("Offered at creation and with new levels.")),
        "talents": (_("Talents"), _("New talent"), _("Added to the tree of your choice.")),
        "powers": (_("Force powers"), _("New power"), _("Learned and used like any other.")),
        "unleashed": (_("Unleashed abilities"), _("New unleashed ability"), _("Each costs a Destiny Point.")),
    }


def list_context(table: SagaTable) -> dict[str, Any]:
    catalogue = ruleset_of(table).catalogue
    return shelves_context(table.homebrew, _words(), lambda entry: facts_of(entry, catalogue))


def form_context(table: SagaTable, query: QueryDict) -> dict[str, Any]:
    """`key` is the entry to edit; `like` is one to start a new entry from."""
    kind, key, like = (query.get(name, "") for name in ("kind", "key", "like"))
    if kind not in KINDS or (key and key not in getattr(table.homebrew, kind)):
        raise NotFound
    catalogue = ruleset_of(table).catalogue
    entries = getattr(catalogue, kind)
    values = BLANK_VALUES[kind]
    if model := entries.get(key or like):
        given = model.model_dump(mode="json", exclude_defaults=True, exclude=None if key else {"key", "name"})
        values = values | {"boost": None} | given
    return {
        "kind": kind,
        "key": key,
        "like": like,
        "title": word(model.name) if key else _words()[kind][1],
        "models": [] if key else by_name(entries.values()),
        "groups": FORMS[kind](Form(values), catalogue),
    }
