"""The powers at work on a character, as readers get them."""

from rules.core.model import Frozen
from rules.core.phrases import Phrase, phrase
from rules.d6.codes import DIE, signed_pips
from rules.d6.entries import ForceSkillKey
from rules.d6.force.state import ActivePower, Phase, PowerAttempt
from rules.d6.force.tables import force_tables
from rules.d6.force.terms import TRANCES, emptiness_bonus
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet


class ActivePowerView(Frozen):
    power: str
    phase: Phase
    # The dice that keeping it up takes from every action.
    upkeep: int
    summary: Phrase


class PendingPowerView(Frozen):
    power: str
    # Those still to be rolled, in order.
    skills: list[ForceSkillKey]


def active_powers(sheet: Sheet, ruleset: Ruleset) -> list[ActivePowerView]:
    powers = ruleset.catalogue.powers
    return [
        ActivePowerView(
            power=key,
            phase=active.phase,
            upkeep=active.upkeep,
            summary=phrase("power-state", power=powers[key].name, state=_state(sheet, key, active)),
        )
        for key, active in sorted(sheet.force.active.items())
    ]


def pending_power(sheet: Sheet) -> PendingPowerView | None:
    if (attempt := sheet.force.pending) is None:
        return None
    return PendingPowerView(power=attempt.power, skills=[planned.skill for planned in attempt.rolls])


def pending_summary(attempt: PowerAttempt, ruleset: Ruleset) -> Phrase:
    catalogue = ruleset.catalogue
    state = phrase("power-goes-on", skill=catalogue.force_skills[attempt.rolls[0].skill].name)
    return phrase("power-state", power=catalogue.powers[attempt.power].name, state=state)


def power_summaries(sheet: Sheet, ruleset: Ruleset) -> list[Phrase]:
    summaries = [active.summary for active in active_powers(sheet, ruleset)]
    return [*summaries, pending_summary(sheet.force.pending, ruleset)] if sheet.force.pending else summaries


def _state(sheet: Sheet, key: str, active: ActivePower) -> Phrase:
    if active.phase == "afterglow":
        return phrase("power-state-afterglow", bonus=emptiness_bonus(sheet))
    if active.phase != "on":
        return phrase(f"power-state-{active.phase}")
    if key in TRANCES:
        return phrase("power-state-trance")
    if active.upkeep:
        return phrase("power-state-kept", penalty=signed_pips(-active.upkeep * DIE))
    if key == "concentration":
        return phrase("power-concentrates", bonus=force_tables().concentration_bonus)
    return phrase("power-grants-an-action" if key == "remain-conscious" else "power-dulls-pain")
