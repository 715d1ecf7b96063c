"""What each kind of advance costs, in points and in days."""

from functools import cache

from rules.core.datafiles import read_entries
from rules.core.model import Frozen
from rules.d6.catalogue import DATA
from rules.d6.entries import Entry


class DaysPerPoint(Frozen):
    teacher: int = 0
    alone: int = 0


class AdvanceRate(Entry):
    points: int = 0
    points_per_step: int = 0
    divisor: int = 1
    # Multiplies the price for someone with no teacher.
    times_alone: int = 1
    needs_teacher: bool = False
    days: int = 0
    days_per_point: DaysPerPoint = DaysPerPoint()
    # Extra points shorten training down to this.
    least_days: int = 0
    waived_by_use: bool = False

    def price(self, steps: int, teacher: bool) -> int:
        points = -(-(self.points + self.points_per_step * steps) // self.divisor)
        return points if teacher else points * self.times_alone

    def duration(self, price: int, teacher: bool) -> int:
        return self.days + price * (self.days_per_point.teacher if teacher else self.days_per_point.alone)


@cache
def advance_rates() -> dict[str, AdvanceRate]:
    entries = read_entries(DATA / "advancement.yaml")
    return {key: AdvanceRate.model_validate(entry) for key, entry in entries.items()}
