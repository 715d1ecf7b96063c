"""Keys for things that users name."""

import hashlib
import re
import unicodedata


def fold(text: str) -> str:
    """The text without case or accents, as it is compared and searched."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def slug(text: str) -> str:
    """Names that differ only by case, accents or punctuation share a slug; other scripts get a digest."""
    folded = fold(text)
    words = "-".join(re.findall(r"[a-z0-9]+", folded))
    is_faithful = not any(letter.isalnum() and not letter.isascii() for letter in folded)
    if words and is_faithful and len(words) <= 40:
        return words
    return f"{words[:32]}-{hashlib.sha256(folded.encode()).hexdigest()[:7]}".lstrip("-")
