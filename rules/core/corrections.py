"""What the GM's corrections and waivers have in common, whatever the game."""

import hashlib
import json
from typing import Annotated, Any

from pydantic import Field

from rules.core.command import Command
from rules.core.model import Frozen, Key, Remark
from rules.core.phrases import Phrase, Wording, phrase
from rules.core.play import Figure, Scene, because
from rules.core.refusal import Violation, refuse

AnyScene = Scene[Any, Any, Any, Any]
# What was corrected, its value before, and its value after. None is "not on the sheet".
Corrected = tuple[Wording, Any, Any]


class Waive(Command):
    reason: Remark = ""
    findings: Annotated[list[Key], Field(max_length=2000)] | None = Field(
        None, description="Ids from the character's audit. All of its findings without it."
    )


class Waived(Frozen):
    count: int


def finding_id(finding: Violation) -> str:
    """It changes with the finding's figures, and not with the wording of a name."""
    figures = sorted(item for item in finding.message.params.items() if isinstance(item[1], int | str))
    return hashlib.sha256(json.dumps([finding.code, finding.field, figures]).encode()).hexdigest()[:16]


def figure_label(figure: str) -> Phrase:
    return phrase(f"figure-{figure.replace('_', '-')}")


def require_reason(reason: str) -> None:
    if not reason:
        raise refuse("gm-reason-needed", "reason")


def tell_corrections(
    play: AnyScene, hero: Figure[Any], reason: str, corrected: list[Corrected], warnings: list[Violation]
) -> None:
    changes = [
        phrase("correction", figure=figure, before=_shown(before), after=_shown(after))
        for figure, before, after in corrected
        if before != after
    ]
    if not changes:
        raise refuse("correction-changes-nothing")
    play.tell(
        hero, "corrected", because(reason), *(one.message for one in warnings), tone="gold", changes=changes
    )


def _shown(value: Any) -> Any:
    if isinstance(value, bool):
        return phrase("figure-yes" if value else "figure-no")
    return "–" if value is None else value


def waivers_for(
    play: AnyScene, hero: Figure[Any], command: Waive, flagged: list[Violation]
) -> dict[str, str]:
    """The reason by the id of each finding that is accepted. The feed is told."""
    require_reason(command.reason)
    chosen = [key for key in map(finding_id, flagged) if command.findings is None or key in command.findings]
    if not chosen:
        raise refuse("nothing-to-waive", "findings")
    play.tell(hero, "waived", because(command.reason), tone="ok", audience="private", count=len(chosen))
    return dict.fromkeys(chosen, command.reason)
