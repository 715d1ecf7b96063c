from pydantic import BaseModel, Field


class Finding(BaseModel):
    """One way in which a character's creation differs from a starting hero's."""

    id: str
    code: str
    field: str
    message: str
    reason: str | None = Field(description="Why the GM accepted it; null while it is flagged.")
