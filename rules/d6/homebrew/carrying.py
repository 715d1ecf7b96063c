"""The homebrew that follows a character from one table to another."""

from rules.core.homebrew import homebrew_keys
from rules.core.phrases import Text
from rules.d6.homebrew.state import Homebrew
from rules.d6.sheet import Sheet
from rules.d6.table import D6Table


def carry_homebrew(
    sheet: Sheet, source: D6Table, target: D6Table, replace: bool
) -> tuple[D6Table, list[Text]]:
    """`target` with archived copies of what the sheet uses, and the names of those copies.

    An entry that `target` already holds stays as it is, unless `replace`.
    """
    homebrew, names = target.homebrew, []
    used = _with_prerequisites(homebrew_keys(sheet), source.homebrew)
    for kind, entry in source.homebrew.entries():
        if entry.key in used and (replace or entry.key not in getattr(homebrew, kind)):
            homebrew = homebrew.holding(kind, entry.but(archived=True))
            names.append(entry.name)
    return target.but(homebrew=homebrew), names


def _with_prerequisites(keys: set[str], homebrew: Homebrew) -> set[str]:
    entries = {entry.key: entry for _kind, entry in homebrew.entries()}
    found, waiting = set(), list(keys)
    while waiting:
        if (key := waiting.pop()) in entries and key not in found:
            found.add(key)
            waiting += homebrew_keys(entries[key])
    return found
