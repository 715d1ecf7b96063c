"""Heroes in the making. Each change locks its draft, so that none is lost between two tabs."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.access import LockedSeat, seat_at
from campaigns.models import Campaign
from characters.access import Access
from characters.building.builders import BUILDERS, Builder
from characters.building.starting import archetype_build, default_ruleset, ruleset_at
from characters.models import Draft
from characters.services.creation import create_character
from rules.core.model import Frozen
from rules.systems import SYSTEMS
from webcore.problems import NotAllowed, NotFound
from webcore.users import User

MAX_DRAFTS = 50


@dataclass
class OpenDraft:
    draft: Draft
    # None once its author has left the table: the draft goes on under the default rules.
    campaign: Campaign | None

    @property
    def builder(self) -> Builder:
        return BUILDERS[self.draft.system]

    @property
    def ruleset(self) -> Any:
        return self.campaign.ruleset if self.campaign else default_ruleset(self.draft.system)

    @property
    def build(self) -> Frozen:
        stored = SYSTEMS[self.draft.system].build.model_validate(self.draft.build)
        return self.builder.without_unknown(stored, self.ruleset)

    def save(self, build: Frozen | None = None) -> "OpenDraft":
        if build is not None:
            self.builder.require_known(build, self.ruleset)
            self.draft.build = build.model_dump(mode="json")
        self.draft.save()
        return self


def drafts_of(user: User) -> QuerySet[Draft]:
    return Draft.objects.filter(owner=user.pk)


def opened(user: User, drafts: list[Draft]) -> list[OpenDraft]:
    named = [draft.campaign_id for draft in drafts if draft.campaign_id]
    tables: dict[UUID | None, Campaign] = {
        one.id: one for one in Campaign.objects.filter(id__in=named, memberships__user=user.pk)
    }
    return [OpenDraft(draft, tables.get(draft.campaign_id)) for draft in drafts]


def open_draft(user: User, draft_id: UUID, *, lock: bool = False) -> OpenDraft:
    mine = drafts_of(user).filter(id=draft_id)
    if not (found := list(mine.select_for_update() if lock else mine)):
        raise NotFound
    return opened(user, found)[0]


def start_draft(
    user: User, draft: Draft, *, archetype: str | None = None, existing: bool = False
) -> OpenDraft:
    """Stores an unsaved draft, with an archetype's build or a blank one."""
    ruleset = ruleset_at(user, draft.system, draft.campaign_id)
    if draft.premade and draft.campaign_id:
        seat_at(user, draft.campaign_id).require_gm()
    if drafts_of(user).count() >= MAX_DRAFTS:
        message = _("You have %(most)s drafts already. Finish or delete one first.") % {"most": MAX_DRAFTS}
        raise NotAllowed("too-many-drafts", message)
    if archetype:
        build, concept = archetype_build(draft.system, archetype, ruleset)
        draft.concept = draft.concept or concept
    else:
        build = BUILDERS[draft.system].blank(ruleset, existing)
    draft.owner_id = user.pk
    return opened(user, [draft])[0].save(build)


@transaction.atomic
def finish_draft(user: User, draft_id: UUID, name: str | None, concept: str | None) -> Access[LockedSeat]:
    found = open_draft(user, draft_id, lock=True)
    draft = found.draft
    if not (name := draft.name if name is None else name):
        raise NotAllowed("name-needed", _("Give your hero a name."), "name")
    access = create_character(
        user,
        name=name,
        system=draft.system,
        build=found.build,
        campaign_id=found.campaign.id if found.campaign else None,
        concept=draft.concept if concept is None else concept,
        premade=draft.premade,
    )
    draft.delete()
    return access
