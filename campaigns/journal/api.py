from datetime import datetime
from uuid import UUID

from pydantic import BaseModel, Field

from campaigns.access import Seat
from campaigns.journal import notes
from campaigns.journal.notes import OpenNote
from campaigns.tables import table_seat
from campaigns.texts import TextEdit, VersionedText
from rules.core.model import Frozen, LongText, Name, Remark
from webcore.api import ApiRequest, Page, operation, paginate, parse, route


class NewNote(Frozen):
    title: Name
    text: LongText = Field("", description="Markdown.")
    gm_only: bool = False


class NoteEdit(Frozen):
    title: Name | None = None
    text: LongText | None = None
    gm_only: bool | None = None


class EditedNoteTitle(Frozen):
    text: Name


class NoteSearch(Frozen):
    q: Remark = Field("", description="Words that must all be in the note, whatever their case and accents.")


class NoteView(BaseModel):
    id: UUID
    campaign: UUID
    title: str
    text: str = Field(description="Markdown.")
    gm_only: bool
    author: str | None = Field(description="Null once the author's account is deleted.")
    created_at: datetime
    updated_at: datetime
    versions: dict[str, int] = Field(description="Of the title and of the text.")
    can_edit: bool


def note_view(opened: OpenNote[Seat]) -> NoteView:
    note = opened.note
    return NoteView(
        id=note.id,
        campaign=note.campaign_id,
        title=note.title,
        text=note.text,
        gm_only=note.gm_only,
        author=note.author.username if note.author else None,
        created_at=note.created_at,
        updated_at=note.updated_at,
        versions={field: opened.text(field).version for field in notes.FIELDS},
        can_edit=opened.can_edit,
    )


def list_notes(request: ApiRequest, campaign_id: UUID, query: NoteSearch) -> Page[NoteView]:
    """The journal's notes that you may read, the last changed first."""
    seat = table_seat(request.user, campaign_id)
    found = notes.notes_for(seat, query.q)
    return paginate(
        request, found, notes.LATEST_FIRST, lambda rows: [note_view(OpenNote(seat, row)) for row in rows]
    )


@operation(status=201)
def create_note(request: ApiRequest, campaign_id: UUID, body: NewNote) -> NoteView:
    """Write a note. Only a GM can make it GM-only."""
    return note_view(notes.create_note(request.user, campaign_id, body.title, body.text, body.gm_only))


def read_note(request: ApiRequest, note_id: UUID) -> NoteView:
    """One note."""
    return note_view(notes.note_for(request.user, note_id))


def edit_note(request: ApiRequest, note_id: UUID, body: NoteEdit) -> NoteView:
    """Change a note, whatever its versions. For its author and the GMs."""
    texts = body.model_dump(exclude_none=True, exclude={"gm_only"})
    return note_view(notes.change_note(request.user, note_id, texts, body.gm_only))


def delete_note(request: ApiRequest, note_id: UUID) -> None:
    """Delete a note for good. For its author and the GMs."""
    notes.delete_note(request.user, note_id)


def read_note_text(request: ApiRequest, note_id: UUID, field: str) -> VersionedText:
    """A note's `title` or `text`, with its version."""
    return notes.note_for(request.user, note_id).text(field)


def save_note_text(request: ApiRequest, note_id: UUID, field: str, body: TextEdit) -> VersionedText:
    """Replace a note's `title` or `text`. If it has changed since `version`, the answer is a 409."""
    text = parse(EditedNoteTitle, {"text": body.text}).text if field == "title" else body.text
    return notes.save_text(request.user, note_id, field, text, body.version)


urlpatterns = [
    route("campaigns/<uuid:campaign_id>/notes/", name="notes", get=list_notes, post=create_note),
    route("notes/<uuid:note_id>/", name="note", get=read_note, patch=edit_note, delete=delete_note),
    route(
        "notes/<uuid:note_id>/texts/<slug:field>/", name="note-text", get=read_note_text, put=save_note_text
    ),
]
