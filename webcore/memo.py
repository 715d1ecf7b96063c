"""A small memory for each process: after a write every open page refreshes, and little has changed."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from django.conf import settings

from webcore.wording import language

T = TypeVar("T")

MOST_ENTRIES = 5000

_entries: dict[Hashable, Any] = {}


def remembered(key: Hashable, make: Callable[..., T], *arguments: Any) -> T:
    """`make(*arguments)`. Nothing is invalidated: the key names all that it depends on but the language."""
    if settings.DEBUG:
        return make(*arguments)
    key = (make, language(), key)
    if (found := _entries.get(key)) is None:
        if len(_entries) >= MOST_ENTRIES:
            _entries.clear()
        found = _entries[key] = make(*arguments)
    return found
