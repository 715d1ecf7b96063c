"""What Force powers do for a patient."""

from rules.d6.healing.tables import healing_tables
from rules.d6.sheet import Sheet


def accelerated(sheet: Sheet) -> Sheet:
    """With today's extra healing rolls. They come once a day: `sheet.care.accelerated` says if they have."""
    if sheet.care.accelerated:
        return sheet
    rolls = healing_tables().natural.accelerated_rolls
    return sheet.but(care=sheet.care.but(accelerated=True, accelerated_rolls=rolls))


def sustained(sheet: Sheet) -> Sheet:
    """Kept alive for weeks despite a mortal wound. Anyone else is left as they are."""
    health = sheet.health
    if health.injury != "mortally-wounded":
        return sheet
    recovery = health.recovery.but(sustained_days=healing_tables().natural.sustained_days, untended=False)
    return sheet.but(health=health.but(stabilized=True, recovery=recovery))
