"""What a sheet remembers of its advancement."""

from typing import Literal

from rules.core.model import Count, Frozen
from rules.core.phrases import Phrase, Text
from rules.d6.entries import ForceSkillKey

AdvanceKind = Literal[
    "attribute",
    "skill",
    "specialization",
    "new-specialization",
    "move",
    "force-sensitivity",
    "force-skill",
    "power",
]
# Awaiting the GM; in training, or queued for it; trained, with the attribute roll still to make.
PurchaseStage = Literal["approval", "training", "roll"]


class Purchase(Frozen):
    """An advance that is paid for and not yet gained. Its figures were fixed when it was bought."""

    kind: AdvanceKind
    key: str
    label: Text | Phrase
    # What is being raised, as in `skill:dodge`.
    target: str
    # The gain; for a new specialisation, all of its pips over the attribute.
    pips: int = 1
    # Of a new specialisation, whose `key` is its skill's.
    name: str = ""
    price: Count
    extra_points: Count = 0
    picks: dict[ForceSkillKey, Count] = {}
    teacher: bool = False
    days: Count = 0
    least_days: Count = 0
    days_done: Count = 0
    stage: PurchaseStage = "training"
    # The lowest trains first.
    position: int = 0

    @property
    def paid(self) -> int:
        return self.price + self.extra_points

    @property
    def days_left(self) -> int:
        return self.days - self.days_done

    @property
    def days_to_spare(self) -> int:
        """How many more days extra points could remove."""
        return max(0, min(self.days - self.least_days, self.days_left - 1))


class Advancement(Frozen):
    purchases: dict[str, Purchase] = {}
    # The targets bought since the last adventure ended.
    raised: dict[str, Literal[True]] = {}
    # The ids of the traits rolled in this adventure, and in the last one.
    used: dict[str, Literal[True]] = {}
    used_before: dict[str, Literal[True]] = {}
    # Powers that may be learned for free, by the Force skill whose raise earned them.
    power_picks: dict[ForceSkillKey, Count] = {}

    def queue(self, *stages: PurchaseStage) -> list[tuple[str, Purchase]]:
        found = [item for item in self.purchases.items() if item[1].stage in stages]
        return sorted(found, key=lambda item: (item[1].position, item[0]))
