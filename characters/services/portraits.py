"""Setting and removing a character's portrait."""

from typing import IO
from uuid import UUID

from django.db import transaction

from campaigns.access import LockedSeat
from characters.access import Access, character_for, lock_character
from characters.services import portrait_files
from characters.services.audiences import refresh_pages
from characters.services.pictures import shrink
from webcore.users import User


def set_portrait(user: User, character_id: UUID, upload: IO[bytes]) -> Access[LockedSeat]:
    """Call it outside any transaction: the table must not wait while a picture is decoded."""
    character_for(user, character_id).require_play()
    name = portrait_files.store(shrink(upload))
    try:
        return _replace(user, character_id, name)
    except Exception:
        portrait_files.discard(name)
        raise


def remove_portrait(user: User, character_id: UUID) -> None:
    _replace(user, character_id, "")


@transaction.atomic
def _replace(user: User, character_id: UUID, name: str) -> Access[LockedSeat]:
    access = lock_character(user, character_id)
    access.require_play()
    portrait_files.discard(access.character.portrait.name)
    access.character.portrait = name
    access.character.save(update_fields=["portrait"])
    refresh_pages(access)
    return access
