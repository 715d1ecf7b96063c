"""Reads the YAML data files, without YAML's surprises."""

from pathlib import Path
from typing import Any

import yaml


class _Loader(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):  # type: ignore[misc]
    """Leaves every scalar a string, so `+1` and `no` survive; the models then give them their types."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[str, Any]:
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise ValueError(f"Duplicate key {key.value!r} {key.start_mark}")
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_data(path: Path) -> Any:
    with path.open(encoding="utf-8") as file:
        return yaml.load(file, _Loader)


def read_entries(path: Path) -> dict[str, dict[str, Any]]:
    """A file that maps keys to entries, each entry being told its own key."""
    return {key: {"key": key, **entry} for key, entry in read_data(path).items()}


def overlaid(data: Any, overlay: Any) -> Any:
    if not isinstance(overlay, dict):
        return overlay
    return data | {key: overlaid(data.get(key, {}), value) for key, value in overlay.items()}
