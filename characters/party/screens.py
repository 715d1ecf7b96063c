"""What each game system puts on the dashboard. Its templates are in `characters/party/<system>/`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from campaigns.access import Seat
from characters.access import Access
from characters.party.d6 import advancement, alerts, cards, hero_dialogs, purse, skills, table_dialogs
from characters.party.roster import Context, Roster


@dataclass(frozen=True)
class Screens:
    # Each adds to the context of `board.html`.
    board: Sequence[Callable[[Roster], Context]]
    # By the name of their template.
    table_dialogs: Mapping[str, Callable[[Roster], Context]]
    hero_dialogs: Mapping[str, Callable[[Access[Seat]], Context]]


SCREENS = {
    "d6": Screens(
        board=[
            alerts.dark_side_checks,
            alerts.death_rolls,
            alerts.healing,
            alerts.wild_ones,
            advancement.waiting_purchases,
            cards.cards,
            skills.best_at_usual_skills,
        ],
        table_dialogs={
            "purse": purse.purse,
            "best": skills.best_at_every_skill,
            "end_adventure": table_dialogs.end_adventure,
            "pass_time": advancement.pass_time,
            "party_roll": table_dialogs.party_roll,
            "party_roll_results": table_dialogs.party_roll_results,
        },
        hero_dialogs={
            "dark_side": hero_dialogs.dark_side,
            "heal": hero_dialogs.heal,
            "points": hero_dialogs.points,
        },
    ),
}
