"""One card for each hero in play."""

from django.template.loader import render_to_string
from django.utils.translation import pgettext

from characters.models import Character
from characters.party.roster import Context, Roster
from rules.d6.abilities.terms import abilities_of
from rules.d6.party import Card, card_of
from webcore.memo import remembered
from webcore.wording import word


def cards(roster: Roster) -> Context:
    """A player's own come first. A card that shows more than its sheet and table must add to its key."""
    seat, found = roster.seat, []
    for hero in roster.party:
        mine = roster.owns(hero) and not seat.is_gm
        key = (roster.version_of(hero), seat.is_gm, roster.runs_table, mine)
        found.append((mine, remembered(key, _render_card, roster, hero, mine)))
    return {"cards": [html for _, html in sorted(found, key=lambda pair: not pair[0])]}


def _render_card(roster: Roster, hero: Character, mine: bool) -> str:
    sheet = hero.state
    card = card_of(sheet, roster.ruleset)
    stats = [
        (sheet.character_points, pgettext("card", "CP"), "gold"),
        (sheet.force_points, pgettext("card", "Force"), "force"),
        (sheet.dark_side_points, pgettext("card", "Dark"), "dark"),
    ]
    if roster.ruleset.settings.destiny:
        stats.append((sheet.destiny_points, pgettext("card", "Destiny"), ""))
    context = {
        "id": str(hero.id),
        "hero": hero,
        "sheet": sheet,
        "card": card,
        "identity": _identity(card, hero.concept),
        "stats": stats,
        "findings": roster.findings.get(hero),
        "has_states": any(one.is_state for one in abilities_of(sheet, roster.ruleset)),
        "mine": mine,
        "runs_table": roster.runs_table,
    }
    return render_to_string("characters/party/d6/card.html", context)


def _identity(card: Card, concept: str) -> str:
    species = word(card.species) if card.species else ""
    if species.casefold() in concept.casefold():
        return concept
    return f"{species} · {concept}" if concept else species
