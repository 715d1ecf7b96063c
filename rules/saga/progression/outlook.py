"""What the next level would bring, class by class."""

from typing import NamedTuple

from rules.saga.defenses import max_hit_points
from rules.saga.derive import sums_of
from rules.saga.entries import CharacterClass
from rules.saga.figures import Figures
from rules.saga.progression.levelling import with_level
from rules.saga.progression.options import open_slots
from rules.saga.progression.slots import Slot
from rules.saga.sheet import MAX_LEVEL

COMPARED = ("base_attack", "reflex", "fortitude", "will")


class Prospect(NamedTuple):
    character_class: CharacterClass
    class_level: int
    # With the class's fixed figure.
    hit_points: int
    # By how much each of `COMPARED` rises.
    gains: dict[str, int]
    slots: list[Slot]


def prospects(figures: Figures) -> list[Prospect]:
    """The character's own classes come first."""
    if figures.level >= MAX_LEVEL:
        return []
    sums, hit_points, found = sums_of(figures), max_hit_points(figures).total, []
    for one in sorted(figures.catalogue.classes.values(), key=lambda one: -figures.class_levels[one.key]):
        after = with_level(figures, one, one.fixed_hit_points)
        new_sums, slots = sums_of(after), open_slots(after.sheet, after.ruleset)
        found.append(
            Prospect(
                one,
                after.class_levels[one.key],
                max_hit_points(after).total - hit_points,
                {name: new_sums[name].total - sums[name].total for name in COMPARED},
                [slot for slot in slots if slot.level == after.level and slot.kind != "power"],
            )
        )
    return found
