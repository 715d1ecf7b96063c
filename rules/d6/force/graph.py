"""The powers as a forest of prerequisites, seen by one character."""

from dataclasses import dataclass, field
from typing import Literal

from rules.core.phrases import Text
from rules.d6.power_entries import Power
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet

Standing = Literal["known", "open", "locked"]


@dataclass(slots=True)
class Node:
    power: Power
    standing: Standing
    # The prerequisites that are not on its own branch.
    also_requires: list[Text]
    children: list["Node"] = field(default_factory=list)


def missing_for(sheet: Sheet, ruleset: Ruleset, power: Power) -> list[Text]:
    """The skills and the powers that the character lacks to learn it."""
    catalogue = ruleset.catalogue
    skills = [catalogue.force_skills[key].name for key in power.skills if key not in sheet.force_skills]
    return skills + [catalogue.powers[key].name for key in power.requires if key not in sheet.powers]


def standing_of(sheet: Sheet, ruleset: Ruleset, power: Power) -> Standing:
    if power.key in sheet.powers:
        return "known"
    return "locked" if missing_for(sheet, ruleset, power) else "open"


def forest(sheet: Sheet, ruleset: Ruleset) -> list[Node]:
    """Each power hangs under its deepest prerequisite."""
    powers = ruleset.catalogue.powers
    waiting = [power for power in powers.values() if not power.archived or power.key in sheet.powers]
    shown = {power.key for power in waiting}
    roots: list[Node] = []
    nodes: dict[str, Node] = {}
    branches: dict[str, list[str]] = {}
    while waiting:
        ready = [one for one in waiting if shown.intersection(one.requires) <= nodes.keys()]
        # Powers that require each other would never be ready.
        for power in ready or waiting[:1]:
            placed = [key for key in power.requires if key in nodes]
            parent = max(placed, key=lambda key: len(branches[key]), default=None)
            branch = branches[power.key] = [*(branches[parent] if parent else []), power.key]
            others = [powers[key].name for key in power.requires if key not in branch]
            node = nodes[power.key] = Node(power, standing_of(sheet, ruleset, power), others)
            (nodes[parent].children if parent else roots).append(node)
        waiting = [power for power in waiting if power.key not in nodes]
    return roots
