"""What a sheet remembers of how it was made."""

from rules.core.model import Count, Frozen, Key, Remark
from rules.saga.entries import Ability


class SagaProgress(Frozen):
    # How many levels came as a finished profile, not choice by choice. All of them, without it.
    given_levels: Count | None = None
    # What the scores cost, if they were bought.
    points_spent: Count = 0
    # By slot. The sheet's scores include them.
    increases: dict[Key, Ability] = {}
    # The GM's reason, by the id of the finding.
    waivers: dict[Key, Remark] = {}
