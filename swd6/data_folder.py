"""The folder that holds an instance: its database, uploads and secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

KEY_FILE = "secret-key"


def locate() -> Path:
    return Path(os.environ.get("SWD6_DATA_DIR") or "data").expanduser().resolve()


def stored_key(folder: Path) -> str:
    """The generated secret key, or "" in a folder that was never prepared."""
    try:
        return (folder / KEY_FILE).read_text().strip()
    except FileNotFoundError:
        return ""


def prepare(folder: Path) -> None:
    """Makes the folder and its secret key, readable by their owner alone, unless they exist."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if os.environ.get("SECRET_KEY") or stored_key(folder):
        return
    key_file = folder / KEY_FILE
    descriptor, name = tempfile.mkstemp(dir=folder)
    draft = Path(name)
    with os.fdopen(descriptor, "w") as file:
        file.write(secrets.token_urlsafe(50) + "\n")
    try:
        # A link never overwrites, so processes that start together agree on one key.
        key_file.hardlink_to(draft)
    except OSError:
        # Either the key is there now, or the file is empty, or this file system has no links.
        if not stored_key(folder):
            draft.replace(key_file)
    with suppress(FileNotFoundError):
        draft.unlink()
