"""The rules' phrases and names in the language of the current request."""

from typing import Any

from django.utils.translation import get_language

from rules.systems import PHRASEBOOK


def language() -> str:
    return get_language() or "en"


def word(wording: Any) -> str:
    return PHRASEBOOK.word(wording, language())
