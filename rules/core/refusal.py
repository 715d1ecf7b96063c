"""How the rules say no."""

from typing import Any

from rules.core.model import Frozen
from rules.core.phrases import Phrase, phrase


class Violation(Frozen):
    field: str
    message: Phrase

    @property
    def code(self) -> str:
        return self.message.phrase


def violation(code: str, /, field: str = "", **params: Any) -> Violation:
    return Violation(field=field, message=phrase(code, **params))


class Refusal(Exception):
    """The rules forbid a command, for all of these reasons."""

    def __init__(self, *violations: Violation) -> None:
        super().__init__(*violations)
        self.violations = violations

    @property
    def codes(self) -> list[str]:
        return [violation.code for violation in self.violations]


def refuse(code: str, /, field: str = "", **params: Any) -> Refusal:
    return Refusal(violation(code, field, **params))
