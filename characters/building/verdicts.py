"""What the public creation endpoints of every system share."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from pydantic import Field

from characters.building.starting import ruleset_at
from rules.core.model import Frozen
from rules.core.refusal import Violation
from webcore.api import ApiRequest
from webcore.problems import Reason, Unauthenticated
from webcore.wording import word


class BuildTable(Frozen):
    campaign: UUID | None = Field(None, description="Use the settings of this table of yours.")


def ruleset_asked(request: ApiRequest, system: str, query: BuildTable) -> Any:
    if query.campaign and not request.user.is_authenticated:
        raise Unauthenticated("not-signed-in", _("Sign in first."))
    return ruleset_at(request.user, system, query.campaign)


def reasons(violations: list[Violation]) -> list[Reason]:
    return [Reason(code=one.code, field=one.field, message=word(one.message)) for one in violations]
