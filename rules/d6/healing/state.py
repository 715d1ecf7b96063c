"""Healing, as it is stored."""

from rules.core.model import Count, Frozen


class Recovery(Frozen):
    """The course of the present wound. It starts afresh whenever the wound changes."""

    days_rested: Count = 0
    # Incapacitated but on their feet: no skills, and half of cautious speed.
    roused: bool = False
    # Still to be spent in the tank.
    bacta_hours: Count = 0
    # For a mortal wound: the days that Transfer Force still grants; whether days have passed
    # without care, which awaits the GM's word; and whether that word was to let them live.
    sustained_days: Count = 0
    untended: bool = False
    spared: bool = False


class Care(Frozen):
    """What a patient has been given today."""

    medpacs: Count = 0
    medpacs_locked: bool = False
    accelerated: bool = False
    accelerated_rolls: Count = 0
