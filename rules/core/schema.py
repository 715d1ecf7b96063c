"""The stored form of one kind of document."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from rules.core.changes import Json, UndoPolicy
from rules.core.model import Frozen

StateT = TypeVar("StateT", bound=Frozen)


@dataclass(frozen=True)
class Schema(Generic[StateT]):
    model: type[StateT]
    undo: UndoPolicy = field(default_factory=UndoPolicy)
    # The first step turns version 1 into version 2, and so on.
    upgrades: tuple[Callable[[Json], Json], ...] = ()

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def load(self, data: Json, version: int) -> StateT:
        if version > self.version:
            raise ValueError(f"This {self.model.__name__} has version {version}: it needs a newer swd6")
        for upgrade in self.upgrades[version - 1 :]:
            data = upgrade(data)
        return self.model.model_validate(data)
