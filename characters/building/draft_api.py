from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from pydantic import BaseModel, Field, StringConstraints

from campaigns.dice import table_dice
from characters.building import drafts
from characters.building.builders import BUILDERS
from characters.building.drafts import OpenDraft
from characters.models import Draft
from characters.services.reading import CharacterView, character_view
from rules.core.model import Frozen, Key, Storable
from rules.core.refusal import refuse
from rules.systems import SYSTEMS, SystemKey
from webcore.api import ApiRequest, Operation, Page, operation, paginate, parse, route
from webcore.problems import NotFound, Reason
from webcore.wording import word

Label = Annotated[str, StringConstraints(strip_whitespace=True, max_length=80), Storable]


class NewDraft(Frozen):
    system: SystemKey
    campaign: UUID | None = None
    name: Label = ""
    concept: Label = ""
    premade: bool = Field(False, description="For a GM: leave the hero for a player to claim.")
    archetype: Key | None = Field(None, description="Start from this ready-made hero.")
    existing: bool = Field(False, description="A hero from paper, whose figures are taken as they stand.")


class DraftLabels(Frozen):
    name: Label | None = None
    concept: Label | None = None


class DraftChanges(DraftLabels):
    build: dict[str, Any] | None = Field(None, description="Replaces the whole build.")


class DraftView(BaseModel):
    id: UUID
    system: str
    campaign: UUID | None
    name: str
    concept: str
    premade: bool
    updated_at: datetime
    build: dict[str, Any]
    legal: bool
    violations: list[Reason]
    budgets: dict[str, Any]


def draft_view(found: OpenDraft) -> DraftView:
    draft, build, ruleset = found.draft, found.build, found.ruleset
    violations = found.builder.check(build, ruleset)
    return DraftView(
        id=draft.id,
        system=draft.system,
        campaign=found.campaign.id if found.campaign else None,
        name=draft.name,
        concept=draft.concept,
        premade=draft.premade,
        updated_at=draft.updated_at,
        build=found.build.model_dump(mode="json"),
        legal=not violations,
        violations=[Reason(code=one.code, field=one.field, message=word(one.message)) for one in violations],
        budgets=found.builder.budgets(build, ruleset).model_dump(mode="json"),
    )


@operation(status=201)
def create_draft(request: ApiRequest, body: NewDraft) -> DraftView:
    """Start a draft: from an archetype, from scratch, or for an existing hero."""
    if body.archetype and body.existing:
        raise refuse("give-one-of", "archetype", choices=["archetype", "existing"])
    draft = Draft(
        system=body.system,
        campaign_id=body.campaign,
        name=body.name,
        concept=body.concept,
        premade=body.premade,
    )
    return draft_view(
        drafts.start_draft(request.user, draft, archetype=body.archetype, existing=body.existing)
    )


def list_drafts(request: ApiRequest) -> Page[DraftView]:
    """Your drafts."""
    user = request.user
    return paginate(
        request,
        drafts.drafts_of(user),
        "-created_at",
        lambda rows: [draft_view(one) for one in drafts.opened(user, list(rows))],
    )


def read_draft(request: ApiRequest, draft_id: UUID) -> DraftView:
    """A draft, with its budgets and all that keeps it from being legal."""
    return draft_view(drafts.open_draft(request.user, draft_id))


def change_draft(request: ApiRequest, draft_id: UUID, body: DraftChanges) -> DraftView:
    """Change a draft's name or concept, or replace its build."""
    found = drafts.open_draft(request.user, draft_id, lock=True)
    for label, text in body.model_dump(exclude={"build"}, exclude_none=True).items():
        setattr(found.draft, label, text)
    build = None if body.build is None else parse(SYSTEMS[found.draft.system].build, body.build, "build")
    return draft_view(found.save(build))


def delete_draft(request: ApiRequest, draft_id: UUID) -> None:
    """Delete a draft."""
    drafts.open_draft(request.user, draft_id, lock=True).draft.delete()


@operation(status=201)
def finish_draft(request: ApiRequest, draft_id: UUID, body: DraftLabels) -> CharacterView:
    """Make a legal draft into a character, and delete the draft."""
    return character_view(drafts.finish_draft(request.user, draft_id, body.name, body.concept))


def _edit_operation(system: str) -> Operation:
    def edit_draft(request: ApiRequest, draft_id: UUID, body: Any) -> DraftView:
        """Make a small change to a draft’s build. Steps add up, so no quick tap overwrites another."""
        found = drafts.open_draft(request.user, draft_id, lock=True)
        if found.draft.system != system:
            raise NotFound
        return draft_view(found.save(found.builder.edited(found.build, body, found.ruleset, table_dice())))

    return operation(edit_draft, body=BUILDERS[system].edit, operation_id=f"edit_{system}_draft")


urlpatterns = [
    route("drafts/", name="drafts", get=list_drafts, post=create_draft),
    route("drafts/<uuid:draft_id>/", name="draft", get=read_draft, patch=change_draft, delete=delete_draft),
    route("drafts/<uuid:draft_id>/finish/", name="draft-finish", post=finish_draft),
    *(
        route(
            f"drafts/<uuid:draft_id>/{system}/edit/",
            name=f"{system}-draft-edit",
            post=_edit_operation(system),
        )
        for system in BUILDERS
    ),
]
