"""Free text, outside the ledger. Each field of a row has a version of its own, in `text_versions`."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from rules.core.model import Count, Frozen, LongText
from webcore.problems import Conflict


class VersionedText(BaseModel):
    field: str
    text: str
    version: int = Field(description="Send it back with the next text.")

    def changes_to(self, text: str, version: int) -> bool:
        """Whether there is something to save. A text replaces the version it names, and no other."""
        if text != self.text and version != self.version:
            raise Conflict("stale-text", _("Someone changed this text while you were typing."), "version")
        return text != self.text


class TextEdit(Frozen):
    text: LongText
    version: Annotated[Count, Field(description="That of the text which this one replaces.")]


def texts_in(columns: Mapping[str, Any], fields: Iterable[str]) -> list[VersionedText]:
    versions = columns["text_versions"]
    return [VersionedText(field=one, text=columns[one], version=versions.get(one, 0)) for one in fields]


def put_texts(row: Any, texts: Mapping[str, str]) -> list[str]:
    """Gives each text its next version, and returns the columns to save."""
    for field, text in texts.items():
        setattr(row, field, text)
        row.text_versions[field] = row.text_versions.get(field, 0) + 1
    return [*texts, "text_versions"]
