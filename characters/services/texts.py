"""A character's free text. It is outside the ledger, and each field has a version of its own."""

from collections.abc import Mapping
from typing import Annotated, Any
from uuid import UUID

from django.db import transaction
from pydantic import StringConstraints

from campaigns.access import LockedSeat, Seat
from campaigns.texts import VersionedText, put_texts, texts_in
from characters.access import Access, lock_character
from characters.models import Character
from characters.services.audiences import refresh_pages
from rules.core.model import LongText, Name, Storable
from webcore.problems import NotFound
from webcore.users import User

Concept = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80), Storable]

FIELDS: dict[str, Any] = {
    "name": Name,
    "concept": Concept,
    "description": LongText,
    "background": LongText,
    "notes": LongText,
}
SECRET_FIELDS = frozenset({"background", "notes"})


def readable_texts(access: Access[Seat]) -> list[VersionedText]:
    fields = [field for field in FIELDS if access.can_play or field not in SECRET_FIELDS]
    return _read(access.character, fields)


def read_text(access: Access[Seat], field: str) -> VersionedText:
    require_known(field)
    if field in SECRET_FIELDS:
        access.require_play()
    return _read(access.character, [field])[0]


def require_known(field: str) -> None:
    if field not in FIELDS:
        raise NotFound


@transaction.atomic
def save_text(user: User, character_id: UUID, field: str, text: str, version: int) -> VersionedText:
    """Replaces the text of that version, and no other."""
    access = lock_character(user, character_id)
    access.require_play()
    current = read_text(access, field)
    if not current.changes_to(text, version):
        return current
    _write(access, {field: text})
    return VersionedText(field=field, text=text, version=access.character.text_versions[field])


@transaction.atomic
def overwrite_texts(user: User, character_id: UUID, texts: Mapping[str, str]) -> Access[LockedSeat]:
    """Whatever their versions."""
    access = lock_character(user, character_id)
    access.require_play()
    if changed := {field: text for field, text in texts.items() if text != getattr(access.character, field)}:
        _write(access, changed)
    return access


def _read(character: Character, fields: list[str]) -> list[VersionedText]:
    # In one query, so that a text never comes with the version of another.
    row = Character.objects.filter(id=character.id).values("text_versions", *fields).first()
    if row is None:
        raise NotFound
    return texts_in(row, fields)


def _write(access: Access[LockedSeat], texts: Mapping[str, str]) -> None:
    access.character.save(update_fields=put_texts(access.character, texts))
    refresh_pages(access, secret=texts.keys() <= SECRET_FIELDS)
