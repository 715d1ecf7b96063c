"""What each kind of care asks of a healer. The commands roll it, and the pages show its odds."""

from dataclasses import dataclass

from rules.core.phrases import Text, phrase
from rules.core.refusal import refuse
from rules.d6.codes import DIE
from rules.d6.entries import Level
from rules.d6.healing.outlook import aid_task, medpac_level
from rules.d6.healing.tables import healing_tables
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet
from rules.d6.traits import Term, Trait, skill_trait, specialization_trait

FIRST_AID = "first-aid"
MEDICINE = "medicine"
MEDPAC = "medpac"


@dataclass(frozen=True)
class Treatment:
    name: Text
    level: Level
    skill: str = FIRST_AID
    terms: tuple[Term, ...] = ()

    def trait(self, healer: Sheet, ruleset: Ruleset, specialization: str | None) -> Trait:
        if specialization is None:
            return skill_trait(healer, ruleset, self.skill)
        trait = specialization_trait(healer, ruleset, specialization)
        if healer.specializations[specialization].skill != self.skill:
            skill = ruleset.catalogue.skills[self.skill].name
            raise refuse("care-needs-skill", "specialization", skill=skill)
        return trait


def medpac_treatment(patient: Sheet, on_oneself: bool) -> Treatment:
    _require_within_reach(patient)
    table = healing_tables().medpac
    if (level := medpac_level(patient)) is None:
        raise refuse("no-wound-to-heal", "patient")
    if patient.care.medpacs_locked:
        raise refuse("medpacs-locked", "patient")
    terms = (Term(phrase("term-on-oneself"), table.on_oneself_dice * DIE),) if on_oneself else ()
    return Treatment(table.name, level, terms=terms)


def aid_treatment(patient: Sheet) -> Treatment:
    _require_within_reach(patient)
    if (task := aid_task(patient)) is None:
        raise refuse("no-first-aid-needed", "patient")
    row = healing_tables().first_aid.tasks[task]
    return Treatment(row.name, row.difficulty)


def bacta_treatment(patient: Sheet, healer: Sheet) -> Treatment:
    _require_within_reach(patient)
    table = healing_tables().bacta
    if patient.health.injury not in table.times:
        raise refuse("no-wound-to-heal", "patient")
    if MEDICINE in healer.skills:
        return Treatment(table.name, table.with_medicine, MEDICINE)
    # The book allows Technical too, which First Aid never falls below.
    return Treatment(table.name, table.without_medicine)


def _require_within_reach(patient: Sheet) -> None:
    if patient.health.injury == "dead":
        raise refuse("is-dead", "patient")
    if patient.health.recovery.bacta_hours:
        raise refuse("is-in-bacta", "patient")
