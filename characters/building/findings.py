from pydantic import BaseModel, Field

from rules.core.corrections import finding_id
from rules.core.refusal import Violation
from webcore.wording import word


class Finding(BaseModel):
    """One way in which a character, as created or as it is today, departs from its table's rules."""

    id: str
    code: str
    field: str
    message: str
    reason: str | None = Field(description="Why the GM accepted it; null while it is flagged.")


def worded_findings(found: list[Violation], waivers: dict[str, str]) -> list[Finding]:
    return [
        Finding(
            id=(key := finding_id(one)),
            code=one.code,
            field=one.field,
            message=word(one.message),
            reason=waivers.get(key),
        )
        for one in found
    ]
