"""What is wrong with the translations."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from babel.messages import Message

from scripts.translations.catalogues import FRENCH, Key, forms, key, read, translations

_PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[sdr]|\{\w*\}")


def missing(used: Mapping[Key, Message], folder: Path = FRENCH) -> list[Message]:
    known = translations(folder)
    return [
        message
        for found, message in used.items()
        if found not in known or (message.pluralizable and not known[found].pluralizable)
    ]


def mismatched(folder: Path = FRENCH) -> list[Message]:
    return [message for message in translations(folder).values() if not _placeholders_match(message)]


def disagreements(folder: Path = FRENCH) -> Iterator[str]:
    """Translations that lose to another file's. One of the two needs a context."""
    known = translations(folder)
    for path in sorted(folder.glob("*.po")):
        for message in read(path):
            winner = known.get(key(message), message)
            if forms(winner.string) != forms(message.string):
                yield f"{path.name}: {message.id!r} is shown as {winner.string!r}, not {message.string!r}"


def _placeholders_match(message: Message) -> bool:
    """A singular may leave out the count that its plural shows."""
    english = [set(_PLACEHOLDER.findall(text)) for text in forms(message.id)]
    french = [set(_PLACEHOLDER.findall(text)) for text in forms(message.string)]
    return french[-1] == english[-1] and french[0] <= english[0] | english[-1]
