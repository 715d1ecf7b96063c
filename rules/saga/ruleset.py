"""The rules one table plays by."""

from dataclasses import dataclass

from rules.saga.catalogue import SagaCatalogue
from rules.saga.homebrew.merge import merged
from rules.saga.table import SagaSettings, SagaTable


@dataclass(frozen=True)
class Ruleset:
    catalogue: SagaCatalogue
    settings: SagaSettings


def ruleset_of(table: SagaTable) -> Ruleset:
    return Ruleset(merged(table.settings.rules_text, table.homebrew), table.settings)
