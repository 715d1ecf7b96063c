"""What a patient's state calls for: which care, at what difficulty, and when rest earns a roll."""

from typing import Literal, get_args

from rules.core.model import Frozen
from rules.core.phrases import Phrase, phrase
from rules.core.play import Tone
from rules.d6.entries import Level
from rules.d6.healing.tables import AidTask, RestRow, healing_tables
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet

HOURS_A_DAY = 24
LEVELS: tuple[Level, ...] = get_args(Level)

HealingRoll = Literal["rested", "rested-twice", "accelerated"]


def rest_row(sheet: Sheet) -> RestRow | None:
    return healing_tables().natural.wounds.get(sheet.health.injury)


def healing_roll_due(sheet: Sheet) -> HealingRoll | None:
    row, recovery = rest_row(sheet), sheet.health.recovery
    if row is None or recovery.bacta_hours or recovery.untended:
        return None
    if sheet.care.accelerated_rolls:
        return "accelerated"
    if recovery.days_rested < row.rest_days:
        return None
    return "rested-twice" if recovery.days_rested >= 2 * row.rest_days else "rested"


def medpac_level(sheet: Sheet) -> Level | None:
    """None when there is nothing for a medpac to heal."""
    health = sheet.health
    wound = "stunned" if health.injury == "unhurt" and health.stuns else health.wound
    if (first := healing_tables().medpac.difficulties.get(wound)) is None:
        return None
    return LEVELS[min(LEVELS.index(first) + sheet.care.medpacs, len(LEVELS) - 1)]


def aid_task(sheet: Sheet) -> AidTask | None:
    health = sheet.health
    if health.injury == "mortally-wounded":
        return "stabilize" if health.dying else None
    if health.injury == "incapacitated" and not health.recovery.roused:
        return "rouse"
    return "wake" if health.unconscious else None


def duration(hours: int) -> Phrase:
    days, rest = divmod(hours, HOURS_A_DAY)
    return phrase("care-hours", count=hours) if rest else phrase("care-days", count=days)


def care_lines(sheet: Sheet, ruleset: Ruleset) -> list[tuple[Phrase, Tone]]:
    """What the table should know of this patient, for a card or a dialog."""
    recovery, care = sheet.health.recovery, sheet.care
    if recovery.bacta_hours:
        return [(phrase("card-in-bacta", time=duration(recovery.bacta_hours)), "ok")]
    lines: list[tuple[Phrase, Tone]] = []
    if recovery.sustained_days:
        lines.append((phrase("card-sustained", count=recovery.sustained_days), "force"))
    elif sheet.health.stabilized and not (recovery.spared or recovery.untended):
        lines.append((phrase("card-care-within-hour"), "dark"))
    if recovery.roused:
        lines.append((phrase("card-roused"), ""))
    if care.medpacs and (level := medpac_level(sheet)):
        name = ruleset.catalogue.difficulties[level].name
        locked = care.medpacs_locked
        lines.append((phrase("card-no-medpac") if locked else phrase("card-next-medpac", level=name), ""))
    if recovery.days_rested and (row := rest_row(sheet)) and recovery.days_rested < row.rest_days:
        lines.append((phrase("card-resting", count=recovery.days_rested, needed=row.rest_days), ""))
    return lines


class HealingView(Frozen):
    days_rested: int
    # The rest that the present wound needs before a roll.
    days_needed: int | None
    roll_due: HealingRoll | None
    accelerated_rolls: int
    medpacs_today: int
    medpacs_locked: bool
    medpac_difficulty: Level | None
    first_aid: AidTask | None
    stabilized: bool
    roused: bool
    bacta_hours: int
    sustained_days: int
    # Days have passed over a mortal wound without care: the GM owes a `decide-survival`.
    untended: bool


def healing_view(sheet: Sheet) -> HealingView:
    row, recovery, care = rest_row(sheet), sheet.health.recovery, sheet.care
    return HealingView(
        days_rested=recovery.days_rested,
        days_needed=row.rest_days if row else None,
        roll_due=healing_roll_due(sheet),
        accelerated_rolls=care.accelerated_rolls,
        medpacs_today=care.medpacs,
        medpacs_locked=care.medpacs_locked,
        medpac_difficulty=medpac_level(sheet),
        first_aid=aid_task(sheet),
        stabilized=sheet.health.stabilized,
        roused=recovery.roused,
        bacta_hours=recovery.bacta_hours,
        sustained_days=recovery.sustained_days,
        untended=recovery.untended,
    )
