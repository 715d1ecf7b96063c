"""The built-in catalogue with a table's homebrew in it."""

from functools import lru_cache

from rules.core.phrases import Text
from rules.core.shelves import TABLES_REMEMBERED, ForgivingEntries
from rules.core.table import RulesText
from rules.saga.catalogue import SagaCatalogue, catalogue
from rules.saga.destiny.entries import Maneuver
from rules.saga.entries import CharacterClass, Perk
from rules.saga.homebrew.state import SagaHomebrew
from rules.saga.power_entries import SagaPower

_MODELS = {"feats": Perk, "talents": Perk, "powers": SagaPower, "unleashed": Maneuver}


@lru_cache(maxsize=TABLES_REMEMBERED)
def merged(rules_text: RulesText, homebrew: SagaHomebrew) -> SagaCatalogue:
    built_in = catalogue(rules_text)
    fields = {name: getattr(built_in, name) for name in SagaCatalogue.model_fields}
    for kind, model in _MODELS.items():
        stand_in = model(key="unknown", name=Text.same("?"))
        fields[kind] = ForgivingEntries(fields[kind] | getattr(homebrew, kind), stand_in)
    fields["classes"] = {key: _with_bonus_feats(one, homebrew) for key, one in built_in.classes.items()}
    return SagaCatalogue.model_construct(**fields)


def _with_bonus_feats(character_class: CharacterClass, homebrew: SagaHomebrew) -> CharacterClass:
    added = [feat.key for feat in homebrew.feats.values() if character_class.key in feat.bonus_for]
    return character_class.but(bonus_feats=character_class.bonus_feats + added)
