"""What a character has beside its sheet: texts, a portrait, a history and a life cycle."""

from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from pydantic import BaseModel, Field, create_model

from campaigns.feed import EventView, event_view
from campaigns.texts import TextEdit, VersionedText
from characters.access import character_for
from characters.services import history, lifecycle, portrait_files, portraits, texts
from characters.services.reading import CharacterView, character_view
from characters.services.texts import Concept
from rules.core.model import Frozen, LongText, Name
from webcore.api import ApiRequest, Operation, Page, operation, paginate, paginate_list, parse, route
from webcore.api.operations import MEGABYTE
from webcore.problems import NotFound

PORTRAIT_TYPE = "image/webp"
KEPT_FOR_GOOD = "private, max-age=31536000, immutable"


# A name and a concept are held to less than the long texts.
_TEXT_OF = {
    field: create_model(f"Edited{field.title()}", text=(kind, ...)) for field, kind in texts.FIELDS.items()
}


class CharacterEdit(Frozen):
    name: Name | None = None
    concept: Concept | None = None
    description: LongText | None = None
    background: LongText | None = None
    notes: LongText | None = None


class CloneRequest(Frozen):
    name: Name | None = Field(None, description="By default the original's, marked as a copy.")
    at_table: bool = Field(True, description="False makes the copy yours, at no table.")


class StatusChange(BaseModel):
    event: EventView
    character: CharacterView


def list_texts(request: ApiRequest, character_id: UUID) -> Page[VersionedText]:
    """A character's free texts. The background and the notes are for its owner and the GMs."""
    return paginate_list(request, texts.readable_texts(character_for(request.user, character_id)))


def read_text(request: ApiRequest, character_id: UUID, field: str) -> VersionedText:
    """One free text: `name`, `concept`, `description`, `background` or `notes`."""
    return texts.read_text(character_for(request.user, character_id), field)


def save_text(request: ApiRequest, character_id: UUID, field: str, body: TextEdit) -> VersionedText:
    """Replace one free text. If it has changed since `version`, the answer is a 409."""
    texts.require_known(field)
    text = parse(_TEXT_OF[field], {"text": body.text}).model_dump()["text"]
    return texts.save_text(request.user, character_id, field, text, body.version)


def edit_character(request: ApiRequest, character_id: UUID, body: CharacterEdit) -> CharacterView:
    """Replace some free texts, whatever their versions."""
    changes = body.model_dump(exclude_none=True)
    return character_view(texts.overwrite_texts(request.user, character_id, changes))


@operation(media_type=PORTRAIT_TYPE)
def read_portrait(request: ApiRequest, character_id: UUID) -> HttpResponse:
    """The portrait. At the address in `portrait_url`, it never changes."""
    character = character_for(request.user, character_id).character
    if (picture := portrait_files.load(character.portrait.name)) is None:
        raise NotFound
    response = HttpResponse(picture, PORTRAIT_TYPE)
    if request.get_full_path() == character.portrait_url:
        response["Cache-Control"] = KEPT_FOR_GOOD
    return response


def set_portrait(request: ApiRequest, character_id: UUID, file: UploadedFile) -> CharacterView:
    """Set the portrait, from a JPEG, PNG, WebP or GIF of up to 15 MB and 64 megapixels."""
    return character_view(portraits.set_portrait(request.user, character_id, file))


def remove_portrait(request: ApiRequest, character_id: UUID) -> None:
    """Remove the portrait."""
    portraits.remove_portrait(request.user, character_id)


@operation(status=201)
def clone_character(request: ApiRequest, character_id: UUID, body: CloneRequest) -> CharacterView:
    """Copy a character with its texts and portrait. At a table, the copy may need the GM's approval."""
    return character_view(lifecycle.clone(request.user, character_id, body.name, body.at_table))


def archive_character(request: ApiRequest, character_id: UUID) -> StatusChange:
    """Take a character out of play, keeping everything."""
    access, event = lifecycle.archive(request.user, character_id)
    return StatusChange(event=event_view(access.seat, event), character=character_view(access))


def restore_character(request: ApiRequest, character_id: UUID) -> StatusChange:
    """Bring an archived character back as it was: in play, or awaiting approval."""
    access, event = lifecycle.restore(request.user, character_id)
    return StatusChange(event=event_view(access.seat, event), character=character_view(access))


def delete_character(request: ApiRequest, character_id: UUID) -> None:
    """Delete an archived character for good. A player's hero can only be deleted by that player."""
    lifecycle.delete(request.user, character_id)


def list_character_events(request: ApiRequest, character_id: UUID) -> Page[EventView]:
    """A character's history, newest first. Its owner and the GMs follow it across tables."""
    access = character_for(request.user, character_id)
    events = history.history_of(access)
    return paginate(request, events, history.NEWEST_FIRST, lambda rows: history.history_views(access, rows))


def _upload(operation_id: str) -> Operation:
    return operation(
        set_portrait, guests=False, atomic=False, max_upload=15 * MEGABYTE, operation_id=operation_id
    )


_CHARACTER = "characters/<uuid:character_id>"

urlpatterns = [
    route(f"{_CHARACTER}/texts/", name="character-texts", get=list_texts),
    route(f"{_CHARACTER}/texts/<slug:field>/", name="character-text", get=read_text, put=save_text),
    route(
        f"{_CHARACTER}/portrait/",
        name="character-portrait",
        get=read_portrait,
        put=_upload("set_portrait"),
        # Some HTTP clients can only send a file by POST.
        post=_upload("upload_portrait"),
        delete=remove_portrait,
    ),
    route(f"{_CHARACTER}/clone/", name="clone-character", post=clone_character),
    route(f"{_CHARACTER}/archive/", name="archive-character", post=archive_character),
    route(f"{_CHARACTER}/restore/", name="restore-character", post=restore_character),
    route(f"{_CHARACTER}/events/", name="character-events", get=list_character_events),
]
