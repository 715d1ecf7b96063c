"""What each slot offers, and why a pick cannot go in one."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.phrases import Phrase, Wording, phrase
from rules.core.refusal import Violation, violation
from rules.saga.entries import Perk, Pick, SagaEntry, SagaSkill
from rules.saga.figures import Figures
from rules.saga.progression.prerequisites import (
    choice_name,
    choices_of,
    entries_of,
    lacks,
    name_of,
    skill_lacks,
)
from rules.saga.progression.slots import HOLDINGS, Slot, lists, sheet_at, tally, without_pick
from rules.saga.ruleset import Ruleset
from rules.saga.sheet import SagaSheet

HIGHEST_SCORE = 100


class Option(NamedTuple):
    entry: SagaEntry
    # What the character lacks to take it. Empty when it can be taken.
    unmet: list[Phrase]
    # The weapon groups, weapons or skills that it can be taken for, if it calls for one.
    choices: dict[str, Wording]


class Chooser:
    """Judges picks for one slot, as if it were empty, by the character of the slot's level."""

    def __init__(self, slot: Slot, sheet: SagaSheet, ruleset: Ruleset) -> None:
        self.slot, self.holding = slot, HOLDINGS[slot.kind]
        self.now = Figures(without_pick(sheet, self.holding, slot.id), ruleset)
        self.then = sheet_at(self.now, slot.level)
        self.entries = entries_of(self.now, self.holding)

    def options(self) -> Iterator[Option]:
        starting = {pick.key for pick in self.slot.character_class.starting_feats}
        for entry in self.entries.values():
            if entry.archived or (self.slot.kind == "starting-feat" and entry.key not in starting):
                continue
            choices: list[str | None] = [None]
            if isinstance(entry, Perk) and entry.choice:
                choices = list(choices_of(self.now, entry))
            picks = [Pick.model_construct(key=entry.key, choice=choice) for choice in choices]
            picks = [
                pick for pick in picks if lists(self.now, self.slot, pick) and not self._has(entry, pick)
            ]
            if not picks:
                continue
            missing = {pick.choice: self._lacks(entry, pick.choice) for pick in picks}
            open_to = {key: choice_name(self.now, key) for key, unmet in missing.items() if key and not unmet}
            yield Option(entry, min(missing.values(), key=len), open_to)

    def objections(self, pick: Pick, field: str) -> list[Violation]:
        if (entry := self.entries.get(pick.key)) is None:
            return [violation("not-in-catalogue", field, key=pick.key)]
        if entry.archived:
            return [violation("entry-archived", field, entry=entry.name)]
        if wrong := wrong_choice(self.now, entry, pick, field):
            return [wrong]
        name = name_of(self.now, self.holding, pick)
        if not lists(self.now, self.slot, pick):
            return [violation("not-for-this-slot", field, name=name, slot=self.slot.label)]
        if self._has(entry, pick):
            return [
                violation(
                    "raised-twice" if self.holding == "abilities" else "already-taken", field, name=name
                )
            ]
        if missing := self._lacks(entry, pick.choice):
            return [violation("prerequisites-unmet", field, name=name, needs=missing)]
        return []

    def _has(self, entry: SagaEntry, pick: Pick) -> bool:
        now = self.now
        if self.holding == "abilities":
            raised = now.sheet.progress.increases.items()
            at_this_level = [
                key for slot_id, key in raised if slot_id.startswith(f"ability-{self.slot.level}-")
            ]
            return pick.key in at_this_level or (pick.key, HIGHEST_SCORE) in now.sheet.abilities.items()
        if not isinstance(entry, Perk):
            return self.holding == "skills" and pick.key in now.trained
        if entry.choice == "class-skill" and pick.choice in now.trained:
            return True
        if pick.key == "skill-focus" and now.species and pick.choice in now.species.focus:
            return True
        count = now.feat_count if self.holding == "feats" else now.talent_count
        return count(pick.key, pick.choice) >= entry.times

    def _lacks(self, entry: SagaEntry, choice: str | None) -> list[Phrase]:
        if isinstance(entry, SagaSkill):
            return skill_lacks(self.then, entry)
        if not isinstance(entry, Perk):
            return []
        missing = lacks(self.then, entry, choice)
        if missing and self.then is not self.now and not lacks(self.now, entry, choice):
            return [phrase("needs-by-level", needs=missing, level=self.slot.level)]
        return missing


def wrong_choice(figures: Figures, entry: SagaEntry, pick: Pick, field: str) -> Violation | None:
    if not (isinstance(entry, Perk) and entry.choice):
        return violation("takes-no-choice", field, name=entry.name) if pick.choice else None
    if pick.choice in (choices := choices_of(figures, entry)):
        return None
    return violation("needs-a-choice", field, name=entry.name, choices=choices)


def options_for(slot: Slot, sheet: SagaSheet, ruleset: Ruleset) -> list[Option]:
    """Without what the character already has in other slots."""
    return list(Chooser(slot, sheet, ruleset).options())


def open_slots(sheet: SagaSheet, ruleset: Ruleset) -> list[Slot]:
    """A new class's starting feat is not owed to someone who can take none of them."""
    return [
        slot
        for slot in tally(Figures(sheet, ruleset)).empty
        if slot.kind != "starting-feat"
        or any(not one.unmet for one in Chooser(slot, sheet, ruleset).options())
    ]
