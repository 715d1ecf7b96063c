"""Portraits on disk. Each file belongs to one character."""

import secrets
from functools import partial
from typing import Any

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction


def store(picture: bytes) -> str:
    return default_storage.save(f"portraits/{secrets.token_hex(16)}.webp", ContentFile(picture))


def load(name: str | None) -> bytes | None:
    """None too if the file is gone, as after restoring a database without its uploads."""
    if not name:
        return None
    try:
        with default_storage.open(name) as file:
            return file.read()
    except FileNotFoundError:
        return None


def discard(name: str | None) -> None:
    """Waits for the commit, since a rollback brings back the row that names the file."""
    if name:
        transaction.on_commit(partial(default_storage.delete, name), robust=True)


def discard_with_character(instance: Any, **signal: Any) -> None:
    discard(instance.portrait.name)
