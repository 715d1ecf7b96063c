"""The .po files, one for each area of the product. Needs only Babel, as the build hook runs it too."""

from collections.abc import Collection
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[2]
FRENCH = ROOT / "swd6" / "locale" / "fr"

Key = tuple[str | None, str]


def forms(text: object) -> tuple[str, ...]:
    """The singular alone, or the singular and the plural."""
    return tuple(text) if isinstance(text, list | tuple) else (str(text or ""),)


def key(message: Message) -> Key:
    return message.context, forms(message.id)[0]


def read(path: Path) -> list[Message]:
    with path.open(encoding="utf-8") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def translations(folder: Path = FRENCH) -> dict[Key, Message]:
    """Where two files translate one message, the first by name wins."""
    found: dict[Key, Message] = {}
    for path in sorted(folder.glob("*.po")):
        for message in read(path):
            if all(forms(message.string)):
                found.setdefault(key(message), message)
    return found


def as_po(messages: Collection[Message]) -> str:
    catalog = _catalog(messages)
    for message in catalog:
        message.flags.clear()
    written = BytesIO()
    write_po(written, catalog, width=0, no_location=True, omit_header=True)
    return written.getvalue().decode().rstrip("\n") + "\n"


def compile_catalogues(folder: Path = FRENCH) -> Path:
    compiled = folder / "LC_MESSAGES" / "django.mo"
    compiled.parent.mkdir(exist_ok=True)
    written = BytesIO()
    write_mo(written, _catalog(translations(folder).values()))
    compiled.write_bytes(written.getvalue())
    return compiled


def prune(used: Collection[Key], folder: Path = FRENCH) -> None:
    """Drops the entries that nothing uses, and all but the first translation of each."""
    wanted = set(used)
    for path in sorted(folder.glob("*.po")):
        kept = [message for message in read(path) if key(message) in wanted and all(forms(message.string))]
        wanted -= {key(message) for message in kept}
        if kept:
            path.write_text(as_po(kept), encoding="utf-8")
        else:
            path.unlink()


def _catalog(messages: Collection[Message]) -> Catalog:
    catalog = Catalog(locale="fr", fuzzy=False)
    # Babel's French has a third form, for millions.
    catalog.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    for message in messages:
        catalog[message.id] = message
    return catalog
