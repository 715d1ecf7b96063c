"""Telling the table of a roll that the whole party made."""

from collections.abc import Sequence
from typing import Any

from rules.core.phrases import phrase
from rules.core.play import Audience, Figure, Scene, Tone


def announce_party_roll(
    play: Scene[Any, Any, Any, Any],
    rolls: Sequence[tuple[Figure[Any], Any]],
    unable: Sequence[Figure[Any]],
    tone: Tone,
    audience: Audience,
) -> None:
    """`rolls` come best first. Each has a `label`, a `total`, a `difficulty` and a `success`."""
    best_hero, best = rolls[0]
    successes = sum(bool(made.success) for _, made in rolls)
    play.announce(
        "party-rolled",
        None
        if best.difficulty is None
        else phrase("party-successes", count=successes, of=len(rolls), target=best.difficulty),
        phrase("party-totals", totals=[phrase("party-total", name=h.name, total=r.total) for h, r in rolls]),
        phrase("party-unable", names=[hero.name for hero in unable]) if unable else None,
        tone=tone,
        audience=audience,
        label=best.label,
        total=best.total,
        name=best_hero.name,
    )
