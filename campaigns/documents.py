"""A document: one JSON state, changed only by commands, on a row whose columns say who may see it."""

import uuid
from functools import cache, cached_property
from typing import Any, ClassVar

from django.apps import apps
from django.db import models

from rules.core.model import Frozen
from rules.core.refusal import Violation
from rules.core.schema import Schema
from rules.core.system import GameSystem
from rules.systems import SYSTEMS


class Document(models.Model):
    # Events name documents by it, so it is permanent.
    document_kind: ClassVar[str]

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    system = models.CharField(max_length=20)
    data = models.JSONField()
    schema_version = models.PositiveIntegerField()
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def game(self) -> GameSystem:
        return SYSTEMS[self.system]

    @property
    def schema(self) -> Schema[Any]:
        """Each kind is stored under the schema of its own name in the game system."""
        return getattr(self.game, self.document_kind)

    @cached_property
    def state(self) -> Any:
        return self.schema.load(self.data, self.schema_version)

    def hold(self, state: Frozen) -> list[str]:
        """Takes a new state, and returns the columns to save."""
        self.state = state
        self.data = state.model_dump(mode="json")
        self.schema_version = self.schema.version
        self.revision += 1
        return ["data", "schema_version", "revision"]

    def refresh_from_db(self, using: Any = None, fields: Any = None, from_queryset: Any = None) -> None:
        super().refresh_from_db(using, fields, from_queryset)
        if fields is None:
            self.__dict__.pop("state", None)

    def has_stayed(self, campaign_id: uuid.UUID, since: int) -> bool:
        """Whether it has been in that campaign ever since the event of that number."""
        return self.id == campaign_id

    def unmet(self, state: Any, ruleset: Any) -> list[Violation]:
        """The prerequisites that this state would not meet."""
        return []

    def withdraw(self) -> None:
        """Undoes its creation."""
        self.delete()


@cache
def document_kinds() -> dict[str, type[Document]]:
    """Every installed kind, which is how undo reaches the documents of the apps above this one."""
    return {model.document_kind: model for model in apps.get_models() if issubclass(model, Document)}
