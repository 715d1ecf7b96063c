"""A D6 campaign's own state."""

from pydantic import Field

from rules.core.table import TableState
from rules.d6.homebrew.state import Homebrew, StoredHomebrew
from rules.d6.settings import D6Settings


class D6Table(TableState):
    settings: D6Settings = D6Settings()
    homebrew: StoredHomebrew = Field(default_factory=Homebrew)
