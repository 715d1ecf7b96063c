"""A Force power, as the catalogue describes it."""

from typing import Literal

from rules.saga.entries import SagaEntry


class SagaPower(SagaEntry):
    side: Literal["dark", "light"] | None = None
