"""The powers at work on a character, as they are stored."""

from typing import Literal

from rules.core.model import Count, Frozen, Key
from rules.core.phrases import Phrase
from rules.d6.codes import DiceCode
from rules.d6.entries import ForceSkillKey

# `barred`: failed in this fight. `lapsed`: to be rolled again. `afterglow`: what a trance leaves behind.
Phase = Literal["on", "barred", "lapsed", "afterglow"]


class ActivePower(Frozen):
    phase: Phase = "on"
    # The dice that keeping it up takes from every action.
    upkeep: Count = 0
    # The day a trance began, or the last day of its afterglow.
    day: Count = 0
    # For Lightsaber Combat, what Control adds to damage; all of it when there is no choice.
    damage_pips: int | None = None


class PlannedRoll(Frozen):
    """What one skill must reach: the difficulty, plus the total of the opposing dice if there are any."""

    skill: ForceSkillKey
    option: Key | None = None
    difficulty: int
    opposition: DiceCode | None = None
    reasons: list[Phrase] = []


class PowerAttempt(Frozen):
    power: Key
    target: str | None = None
    # Those still to be made.
    rolls: list[PlannedRoll]
    keep_up: bool = False
    attack: bool = False
    accepts_lure: bool = False
    # A Destiny Point doubles its Force skill dice.
    destined: bool = False


class ForceState(Frozen):
    # By power. What someone else does for this character is filed under the power for oneself.
    active: dict[Key, ActivePower] = {}
    # A power being rolled over several rounds.
    pending: PowerAttempt | None = None
    # The last day on which someone tried to accelerate this character's healing.
    healing_tried_on: Count = 0
    # Rounds since a grave wound, counted only as far as Reduce Injury cares.
    wound_age: Count = 0

    def phase_of(self, power: str) -> Phase | None:
        active = self.active.get(power)
        return active.phase if active else None

    def is_on(self, power: str) -> bool:
        return self.phase_of(power) == "on"

    def having(self, power: str, active: ActivePower) -> "ForceState":
        return self.but(active=self.active | {power: active})

    def without(self, *powers: str) -> "ForceState":
        if self.active.keys().isdisjoint(powers):
            return self
        return self.but(active={key: one for key, one in self.active.items() if key not in powers})
