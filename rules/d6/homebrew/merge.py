"""The built-in catalogue with a table's homebrew in it."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from rules.core.phrases import Text
from rules.core.table import RulesText
from rules.d6.catalogue import Catalogue, catalogue
from rules.d6.entries import Entry, Skill
from rules.d6.gear.entries import Item
from rules.d6.homebrew.state import KINDS, TABLES_REMEMBERED, Homebrew
from rules.d6.power_entries import Power


class _Entries(dict[str, Entry]):
    """`entries[key]` gives a stand-in for a key that it lacks, so that any sheet can be shown.

    `get` and `in` tell the truth, and are what commands and the audit ask.
    """

    def __init__(self, entries: Mapping[str, Entry], stand_in: Entry) -> None:
        super().__init__(entries)
        self.stand_in = stand_in

    def __missing__(self, key: str) -> Entry:
        return self.stand_in.model_copy(update={"key": key, "name": Text.same(key), "archived": True})


@lru_cache(maxsize=TABLES_REMEMBERED)
def merged(rules_text: RulesText, homebrew: Homebrew) -> Catalogue:
    built_in = catalogue(rules_text)
    blank: dict[str, Any] = {"key": "unknown", "name": Text.same("?")}
    stand_ins = {
        "species": built_in.species["human"].but(description=Text.same(""), page=None),
        "skills": Skill(**blank, attribute="knowledge"),
        "powers": Power(**blank, skills=["control"]),
        "items": Item(**blank),
    }
    fields = {name: getattr(built_in, name) for name in Catalogue.model_fields}
    for kind in KINDS:
        fields[kind] = _Entries(fields[kind] | getattr(homebrew, kind), stand_ins[kind])
    return Catalogue.model_construct(**fields)
