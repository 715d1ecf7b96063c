"""A sheet's purchases, as readers get them."""

from rules.core.model import Frozen
from rules.core.phrases import Phrase, Text, phrase
from rules.d6.advancement.state import AdvanceKind, PurchaseStage
from rules.d6.sheet import Sheet


class PurchaseView(Frozen):
    id: str
    kind: AdvanceKind
    key: str
    label: Text | Phrase
    stage: PurchaseStage
    cost: int
    teacher: bool
    days: int
    days_done: int
    days_left: int
    # How many of them extra points could remove.
    days_to_spare: int


def purchase_views(sheet: Sheet) -> list[PurchaseView]:
    """The rolls that are due, the trainings in their order, then what awaits the GM."""
    state = sheet.advancement
    return [
        PurchaseView(
            id=key,
            kind=one.kind,
            key=one.key,
            label=one.label,
            stage=one.stage,
            cost=one.paid,
            teacher=one.teacher,
            days=one.days,
            days_done=one.days_done,
            days_left=one.days_left,
            days_to_spare=one.days_to_spare,
        )
        for key, one in (*state.queue("roll"), *state.queue("training"), *state.queue("approval"))
    ]


def training_days(sheet: Sheet) -> int:
    """Until everything queued is over."""
    return sum(one.days_left for _, one in sheet.advancement.queue("training"))


def training_lines(sheet: Sheet) -> list[Phrase]:
    """For the hero's card: the training under way, if there is one."""
    if not (queue := sheet.advancement.queue("training")):
        return []
    first = queue[0][1]
    code = "card-training-and-more" if queue[1:] else "card-training"
    return [phrase(code, label=first.label, count=first.days_left, more=len(queue) - 1)]
