"""What the powers at work add to a roll or take from it."""

from collections.abc import Iterator

from rules.core.phrases import phrase
from rules.d6.codes import DIE, DiceCode
from rules.d6.force.tables import force_tables
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet
from rules.d6.traits import Term, Trait

UPKEEP = phrase("term-upkeep")
SECOND_ACTION = phrase("term-actions")
TRANCES = ("emptiness", "hibernation-trance")


def upkeep_terms(sheet: Sheet) -> Iterator[Term]:
    if dice := sum([active.upkeep for active in sheet.force.active.values()]):
        yield Term(UPKEEP, -dice * DIE)


def power_terms(sheet: Sheet, ruleset: Ruleset, trait: Trait, actions: int) -> Iterator[Term]:
    force, catalogue = sheet.force, ruleset.catalogue
    if not force.active:
        return
    if trait.skill and trait.skill.key == "lightsaber" and force.is_on("lightsaber-combat"):
        yield Term(catalogue.force_skills["sense"].name, sheet.force_skills.get("sense", DiceCode(0)).pips)
    # Concentrating is one of the round's two actions, whether or not the player declared it.
    if force.is_on("concentration") and actions <= 2:
        yield Term(catalogue.powers["concentration"].name, force_tables().concentration_bonus.pips)
        if actions == 1:
            yield Term(SECOND_ACTION, -DIE)


def emptiness_bonus(sheet: Sheet) -> int:
    """Added to the total of every Force skill roll."""
    if sheet.force.phase_of("emptiness") != "afterglow":
        return 0
    return max(0, force_tables().emptiness_bonus - sheet.dark_side_points)


def lightsaber_damage_terms(sheet: Sheet, ruleset: Ruleset) -> list[Term]:
    """Control on a lightsaber's damage: all of it, unless the wielder has chosen otherwise."""
    control = sheet.force_skills.get("control")
    if control is None or not sheet.force.is_on("lightsaber-combat"):
        return []
    chosen = sheet.force.active["lightsaber-combat"].damage_pips
    pips = control.pips if chosen is None else max(-control.pips, min(control.pips, chosen))
    return [Term(ruleset.catalogue.force_skills["control"].name, pips)] if pips else []


def in_trance(sheet: Sheet) -> bool:
    return bool(sheet.force.active) and any(map(sheet.force.is_on, TRANCES))


def feels_no_pain(sheet: Sheet) -> bool:
    return sheet.force.is_on("control-pain")


def held_up(sheet: Sheet) -> bool:
    """Whether the Force lets someone act whom their wounds would not."""
    if not sheet.force.active or sheet.health.injury == "dead":
        return False
    return sheet.force.is_on("remain-conscious") or (
        feels_no_pain(sheet) and not sheet.health.unconscious_minutes
    )
