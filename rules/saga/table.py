"""A Saga Edition campaign's own state and settings."""

from rules.core.model import Count
from rules.core.table import TableSettings, TableState
from rules.saga.homebrew.state import SagaHomebrew, StoredHomebrew


class SagaSettings(TableSettings):
    destiny: bool = True
    ability_points: Count = 25


class SagaTable(TableState):
    settings: SagaSettings = SagaSettings()
    homebrew: StoredHomebrew = SagaHomebrew()
