"""The lists of the Homebrew page, in any game."""

from collections.abc import Callable
from typing import Any

from campaigns.views.controls import by_name
from rules.core.shelves import Shelves
from webcore.wording import word


def shelves_context(
    homebrew: Shelves,
    words: dict[str, tuple[str, str, str]],
    facts_of: Callable[[Any], list[tuple[str, str]]],
) -> dict[str, Any]:
    """`words` gives each kind its title, the action that adds one, and what one is good for."""
    shelves = []
    for kind, (title, add, purpose) in words.items():
        held = getattr(homebrew, kind)
        rows = [
            {
                "key": key,
                "name": name,
                "archived": held[key].archived,
                "description": word(getattr(held[key], "description", "")),
                "facts": facts_of(held[key]),
            }
            for key, name in by_name(held.values())
        ]
        rows.sort(key=lambda row: row["archived"])
        shelves.append({"kind": kind, "title": title, "add": add, "purpose": purpose, "rows": rows})
    return {"shelves": shelves}
