"""The dice that somebody owes, and the calls that wait for the GM."""

from django.db.models import F, Q, QuerySet

from characters.models import Character, Roll
from characters.party.roster import Context, Roster
from rules.d6.dark_side import next_check, odds_phrase
from rules.d6.party import pending_wild_one
from rules.d6.rolling import score, tone_of

# One roll in six has a wild 1, and most need no call: they lapse after this many events.
WILD_ONE_EVENTS = 10
WILD_ONES_SHOWN = 3


def _playable(roster: Roster) -> list[Character]:
    if roster.seat.campaign.archived:
        return []
    return [hero for hero in roster.party if roster.seat.is_gm or roster.owns(hero)]


def dark_side_checks(roster: Roster) -> Context:
    checks = [(hero, found[1]) for hero in _playable(roster) if (found := next_check(hero.state))]
    return {"dark_side_checks": [(hero, check.reason, odds_phrase(check.total)) for hero, check in checks]}


def death_rolls(roster: Roster) -> Context:
    dying = [hero for hero in _playable(roster) if hero.state.health.death_roll_due]
    return {"death_rolls": [(hero, hero.state.health.death_rolls_made + 1) for hero in dying]}


def wild_ones(roster: Roster) -> Context:
    if not roster.runs_table:
        return {"wild_ones": []}
    since = roster.seat.campaign.last_event - WILD_ONE_EVENTS
    rolls = table_rolls(roster).filter(awaits_gm=True, sequence__gt=since).order_by("-sequence", "position")
    return {"wild_ones": [roll_row(roll) for roll in rolls[:WILD_ONES_SHOWN]]}


def table_rolls(roster: Roster) -> QuerySet[Roll]:
    """Secret ones included, but not those of a character who has left."""
    campaign_id = roster.seat.campaign.id
    rolls = Roll.objects.filter(Q(character=None) | Q(character__campaign=campaign_id), campaign=campaign_id)
    return rolls.annotate(roller=F("character__name"))


def roll_row(roll: Roll) -> Context:
    state = roll.state
    return {
        "roller": getattr(roll, "roller", None),
        "roll": state,
        "score": score(state),
        "tone": tone_of(state),
        "wild_one": pending_wild_one(state),
    }
