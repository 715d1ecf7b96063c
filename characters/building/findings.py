from pydantic import BaseModel, Field


class Finding(BaseModel):
    """One way in which a character, as created or as it is today, departs from its table's rules."""

    id: str
    code: str
    field: str
    message: str
    reason: str | None = Field(description="Why the GM accepted it; null while it is flagged.")
