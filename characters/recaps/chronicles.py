"""What a recap needs to know of each game system. The rest, it reads from the tones of feed lines."""

from dataclasses import dataclass

from django.db.models import Q


@dataclass(frozen=True)
class Chronicle:
    # Commands that are never part of the story. Their events are not even loaded.
    routine: frozenset[str]
    # Phrases that are part of it whatever their tone.
    notable: frozenset[str]
    # The rolls that count in a hero's figures.
    attempts: Q


CHRONICLES = {
    "d6": Chronicle(
        routine=frozenset({"roll", "roll-dice", "party-roll", "attack", "roll-damage", "place-power"}),
        notable=frozenset({"adventure-ended", "awarded", "spent-destiny", "force-point-judged", "atoned"}),
        attempts=Q(data__kind__in=["action", "specialization", "reaction"]),
    ),
    "saga": Chronicle(
        routine=frozenset({"roll", "roll-dice", "party-roll", "roll-damage"}),
        notable=frozenset(
            {"adventure-ended", "awarded", "spent-destiny", "saga-unleashed", "saga-power-unleashed"}
        ),
        attempts=Q(data__kind__in=["skill", "ability", "grapple", "attack", "power"]),
    ),
}
