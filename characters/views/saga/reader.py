from functools import cached_property

from characters.views.reader import Reader
from rules.saga.figures import Figures
from rules.saga.ruleset import Ruleset
from rules.saga.sheet import SagaSheet


class SagaReader(Reader[SagaSheet, Ruleset]):
    @cached_property
    def figures(self) -> Figures:
        """One for the whole request."""
        return Figures(self.sheet, self.ruleset)
