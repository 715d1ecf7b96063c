"""A table's own species, skills, powers and items, as they are stored."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator
from pydantic_core import to_json

from rules.core.model import Frozen, Key
from rules.d6.entries import Entry, Skill, Species
from rules.d6.gear.entries import Item
from rules.d6.power_entries import Power

# The names of the maps, here and in the catalogue.
Kind = Literal["species", "skills", "powers", "items"]
KINDS: tuple[Kind, ...] = get_args(Kind)
TABLES_REMEMBERED = 256


class Homebrew(Frozen):
    species: dict[Key, Species] = {}
    skills: dict[Key, Skill] = {}
    powers: dict[Key, Power] = {}
    items: dict[Key, Item] = {}

    def __hash__(self) -> int:
        return hash(frozenset((*self.species, *self.skills, *self.powers, *self.items)))

    def entries(self) -> Iterator[tuple[Kind, Entry]]:
        return ((kind, entry) for kind in KINDS for entry in getattr(self, kind).values())

    def holding(self, kind: Kind, entry: Entry) -> "Homebrew":
        return self.but(**{str(kind): getattr(self, kind) | {entry.key: entry}})


@lru_cache(maxsize=TABLES_REMEMBERED)
def _loaded(stored: bytes) -> Homebrew:
    return Homebrew.model_validate_json(stored)


def _load_once(value: Any) -> Any:
    """Every request loads its table, whose homebrew seldom changes."""
    return _loaded(to_json(value)) if isinstance(value, dict) else value


StoredHomebrew = Annotated[Homebrew, BeforeValidator(_load_once)]
