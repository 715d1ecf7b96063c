"""The rules' phrases and names in the language of the current request."""

import json
from typing import Any

from django.utils.translation import get_language

from rules.core.phrases import Phrase
from rules.systems import PHRASEBOOK


def language() -> str:
    return get_language() or "en"


def word(wording: Any) -> str:
    return PHRASEBOOK.word(wording, language())


def word_json(document: str) -> str:
    """The same JSON, with each dumped `Phrase` and `Text` replaced by its words."""
    if '"phrase"' not in document and '"fr"' not in document:
        return document
    reader = language()
    side = "fr" if reader.startswith("fr") else "en"

    # The parser calls this from the inside out, so a phrase's parameters are already worded.
    def worded(node: dict[str, Any]) -> Any:
        if len(node) != 2:
            return node
        if isinstance(node.get("en"), str) and isinstance(node.get("fr"), str):
            return node[side]
        if isinstance(node.get("phrase"), str) and isinstance(node.get("params"), dict):
            return PHRASEBOOK.word(Phrase.model_construct(**node), reader)
        return node

    return json.dumps(json.loads(document, object_hook=worded), ensure_ascii=False, separators=(",", ":"))
