"""The leaves that differ between two states of a JSON document, and how to put them back."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NotRequired

from typing_extensions import TypedDict

Json = dict[str, Any]

_ABSENT: Any = object()


class Change(TypedDict):
    """`before` is missing for an entry that was added, `after` for one that was removed."""

    path: list[str]
    before: NotRequired[Any]
    after: NotRequired[Any]


@dataclass(frozen=True)
class UndoPolicy:
    """The leaves of a document that later changes do not pin down, as dotted paths or their beginnings."""

    # Undone by their difference: points and credits.
    counters: frozenset[str] = frozenset()
    # Bookkeeping that is put back only if nothing has touched it since.
    loose: frozenset[str] = frozenset()

    def is_counter(self, change: Change) -> bool:
        return ".".join(change["path"]) in self.counters

    def is_loose(self, change: Change) -> bool:
        path = change["path"]
        return any(".".join(path[:length]) in self.loose for length in range(1, len(path) + 1))

    def pins(self, change: Change) -> bool:
        return not self.is_counter(change) and not self.is_loose(change)


def diff(before: Json, after: Json) -> list[Change]:
    return list(_diff(before, after, []))


def _diff(before: Any, after: Any, path: list[str]) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _diff(before.get(key, _ABSENT), after.get(key, _ABSENT), [*path, key])
        return
    change = Change(path=path)
    if before is not _ABSENT:
        change["before"] = before
    if after is not _ABSENT:
        change["after"] = after
    yield change


def overlap(one: Change, other: Change) -> bool:
    """Whether they changed the same leaf, or one changed something inside the other."""
    return all(mine == theirs for mine, theirs in zip(one["path"], other["path"], strict=False))


def still_holds(document: Json, change: Change) -> bool:
    value: Any = document
    for key in change["path"]:
        value = value.get(key, _ABSENT) if isinstance(value, dict) else _ABSENT
    return value == change.get("after", _ABSENT)


def revert(document: Json, changes: Iterable[Change], policy: UndoPolicy) -> Json:
    """The document with those changes taken back. The caller checks that nothing is in their way."""
    reverted = deepcopy(document)
    for change in changes:
        if policy.is_loose(change) and not still_holds(document, change):
            continue
        *parents, leaf = change["path"]
        holder = reverted
        for key in parents:
            holder = holder[key]
        if policy.is_counter(change):
            holder[leaf] -= change["after"] - change["before"]
        elif "before" in change:
            holder[leaf] = change["before"]
        else:
            holder.pop(leaf, None)
    return reverted
