"""The messages that Python code and templates ask for."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.utils.translation.template import templatize

from scripts.translations.catalogues import ROOT, Key, key

KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_noop": None,
    "gettext_lazy": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
    "npgettext_lazy": ((1, "c"), 2, 3),
}


def product_folders() -> list[Path]:
    packages = [marker.parent for marker in sorted(ROOT.glob("*/__init__.py"))]
    return [ROOT / "templates", *(package for package in packages if package.name != "tests")]


def used_messages(paths: Iterable[Path]) -> dict[Key, Message]:
    found: dict[Key, Message] = {}
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            for message in _messages_in(file):
                found.setdefault(key(message), message)
    return found


def _messages_in(file: Path) -> Iterator[Message]:
    if file.suffix not in {".py", ".html", ".txt"}:
        return
    code = file.read_text(encoding="utf-8")
    if file.suffix != ".py":
        # Python's tokenizer would choke on a template's indentation.
        code = "\n".join(line.lstrip() for line in templatize(code, origin=str(file)).split("\n"))
    for _line, text, _comments, context in extract("python", BytesIO(code.encode()), KEYWORDS):
        yield Message(text, context=context)
