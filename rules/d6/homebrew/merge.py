"""The built-in catalogue with a table's homebrew in it."""

from functools import lru_cache
from typing import Any

from rules.core.phrases import Text
from rules.core.shelves import TABLES_REMEMBERED, ForgivingEntries
from rules.core.table import RulesText
from rules.d6.catalogue import Catalogue, catalogue
from rules.d6.entries import Skill
from rules.d6.gear.entries import Item
from rules.d6.homebrew.state import KINDS, Homebrew
from rules.d6.power_entries import Power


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
        fields[kind] = ForgivingEntries(fields[kind] | getattr(homebrew, kind), stand_ins[kind])
    return Catalogue.model_construct(**fields)
