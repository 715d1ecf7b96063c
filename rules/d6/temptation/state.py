"""A character's dealings with the dark side, as they are stored."""

from rules.core.model import Count, Frozen


class Toll(Frozen):
    """What a failed call owes."""

    # The Character Points that the die asked for, if it was rolled and they were lacking.
    character_points: int | None = None


class Temptation(Frozen):
    accepts_lure: bool = False
    # Since the end of the last adventure.
    calls: Count = 0
    # By the roll that failed.
    tolls: dict[str, Toll] = {}
    atoning: bool = False
    good_adventures: Count = 0
    # A Dark Side Point was gained in this adventure, which therefore is not one of good conduct.
    lapsed: bool = False
