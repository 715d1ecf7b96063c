"""Hit points lost and the condition track, as they are stored."""

from typing import Annotated

from pydantic import Field

from rules.core.model import Count, Frozen, Key
from rules.core.phrases import Phrase, Text

LAST_STEP = 5


class PersistentCondition(Frozen):
    cause: Text | Phrase | str
    steps: Count = 0
    # Zero when only dealing with its cause lifts it.
    minutes_of_rest: Count = 0


class SagaHealth(Frozen):
    # Counted from the maximum, which a level or a feat may change.
    damage: Count = 0
    # Persistent steps included.
    steps: Annotated[int, Field(ge=0, le=LAST_STEP)] = 0
    persistent: dict[Key, PersistentCondition] = {}
    dead: bool = False

    @property
    def unconscious(self) -> bool:
        return self.steps == LAST_STEP
