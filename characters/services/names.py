"""Telling namesakes apart in the GM's cast."""

import re

from campaigns.access import LockedSeat
from characters.models import Character

LONGEST_NAME = 80

_NUMBERED = re.compile(r"(.+) [1-9][0-9]{0,3}")


def next_namesake(seat: LockedSeat, name: str) -> str:
    """The name if no NPC has it, archived ones included; else the first free of `name 2`, `name 3`…"""
    cast = Character.objects.filter(campaign=seat.campaign.id, kind=Character.Kind.NPC)
    taken = {one.casefold() for one in cast.values_list("name", flat=True)}
    numbered = _NUMBERED.fullmatch(name)
    stem, number = numbered[1] if numbered else name, 1
    while name.casefold() in taken:
        number += 1
        name = f"{stem[: LONGEST_NAME - len(str(number)) - 1]} {number}"
    return name
