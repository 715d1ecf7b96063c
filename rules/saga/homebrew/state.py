"""A table's own feats, talents, powers and unleashed abilities, as they are stored."""

from typing import Annotated

from rules.core.model import Key
from rules.core.shelves import Shelves, loaded_once
from rules.saga.destiny.entries import Maneuver
from rules.saga.entries import Perk
from rules.saga.power_entries import SagaPower


class HomebrewFeat(Perk):
    # The classes that may take it as a bonus feat.
    bonus_for: list[Key] = []


class SagaHomebrew(Shelves):
    feats: dict[Key, HomebrewFeat] = {}
    talents: dict[Key, Perk] = {}
    powers: dict[Key, SagaPower] = {}
    unleashed: dict[Key, Maneuver] = {}


KINDS = tuple(SagaHomebrew.model_fields)
StoredHomebrew = Annotated[SagaHomebrew, loaded_once(SagaHomebrew)]
