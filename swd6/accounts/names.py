"""What a user's name may be, and when two names are the same."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_LENGTH = 60
_PUNCTUATION = " .-_'’@+"


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).split())


def key_of(name: str) -> str:
    """Folded here rather than in SQL, because SQLite does not know that É is a capital é."""
    return tidy(name).casefold().replace("’", "'")


def validate_name(name: str) -> None:
    if len(name) > MAX_LENGTH:
        raise ValidationError(_("A name has at most %(most)d characters.") % {"most": MAX_LENGTH}, "too-long")
    letters = [sign for sign in name if sign not in _PUNCTUATION]
    if not any(sign.isalnum() for sign in letters):
        raise ValidationError(_("A name needs at least one letter or digit."), "invalid-name")
    if not all(sign.isalnum() or unicodedata.category(sign).startswith("M") for sign in letters):
        raise ValidationError(
            _("A name can hold letters, digits, spaces and . - _ ’ @ + only."), "invalid-name"
        )
