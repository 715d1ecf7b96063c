"""The keys of entries that a GM wrote. No built-in key has their shape, and no two tables share one."""

import re
import uuid

from pydantic_core import to_json

PREFIX = "hb-"

_KEY = re.compile(PREFIX + "[0-9a-f]{32}")


def homebrew_key(new_id: str) -> str:
    return PREFIX + uuid.UUID(new_id).hex


def homebrew_keys(document: object) -> set[str]:
    """Those that a model or its stored form names, wherever it does, so that no new field is forgotten."""
    return set(_KEY.findall(to_json(document).decode()))
