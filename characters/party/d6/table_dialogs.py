"""The GM's dialogs that act on the whole party."""

from campaigns.feed import events_for
from characters.models import Roll
from characters.party.d6.alerts import roll_rows
from characters.party.d6.skills import SKILLS
from characters.party.roster import Context, Roster
from rules.d6.party import verdict_choices

USUAL_PARTY_ROLLS = ("search", "sneak", "dodge", "willpower", "stamina", "survival")
# The dialog shows the last party roll until this many events have passed.
PARTY_ROLL_EVENTS = 10


def party_roll(roster: Roster) -> Context:
    roster.seat.require_gm()
    catalogue, skills = roster.ruleset.catalogue, SKILLS.named_skills(roster)
    by_key = {skill["key"]: skill for skill in skills}
    return party_roll_results(roster) | {
        "usual": [by_key[key] for key in USUAL_PARTY_ROLLS],
        "others": [skill for skill in skills if skill["key"] not in USUAL_PARTY_ROLLS],
        "attributes": catalogue.attributes.values(),
        "difficulties": catalogue.difficulties.values(),
        "party": roster.party,
    }


def party_roll_results(roster: Roster) -> Context:
    seat = roster.seat
    seat.require_gm()
    recent = events_for(seat).filter(sequence__gt=seat.campaign.last_event - PARTY_ROLL_EVENTS)
    if (event := recent.filter(command="party-roll", undone=False).first()) is None:
        return {"results": []}
    rolls = Roll.objects.filter(campaign=seat.campaign.id, sequence=event.sequence)
    rows = roll_rows(roster, rolls.order_by("position"))
    return {
        "event": event,
        "results": sorted(rows, key=lambda row: -row["roll"].total),
        "unable": [hero.name for hero in roster.party if str(hero.id) in event.result["unable"]],
    }


def end_adventure(roster: Roster) -> Context:
    roster.seat.require_gm()
    return {
        "shares": [
            {"hero": hero, "sheet": sheet, "field": f"heroes.{hero.id}", "verdicts": verdict_choices(sheet)}
            for hero, sheet in roster.sheets.items()
        ]
    }
