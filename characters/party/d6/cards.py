"""One card for each hero in play."""

from django.utils.translation import pgettext

from characters.party.roster import Context, Roster
from rules.d6.party import card_of
from webcore.wording import word


def cards(roster: Roster) -> Context:
    counters = [
        ("character_points", pgettext("card", "CP"), "gold"),
        ("force_points", pgettext("card", "Force"), "force"),
        ("dark_side_points", pgettext("card", "Dark"), "dark"),
    ]
    if roster.ruleset.settings.destiny:
        counters.append(("destiny_points", pgettext("card", "Destiny"), ""))
    found = []
    for hero, sheet in roster.sheets.items():
        card = card_of(sheet, roster.ruleset)
        found.append(
            {
                "id": str(hero.id),
                "hero": hero,
                "card": card,
                "identity": " · ".join(filter(None, [card.species and word(card.species), hero.concept])),
                "stats": [(getattr(sheet, counter), label, tone) for counter, label, tone in counters],
                "turned": sheet.turned,
                "findings": roster.findings.get(hero),
                "mine": roster.owns(hero) and not roster.seat.is_gm,
            }
        )
    return {"cards": sorted(found, key=lambda row: not row["mine"])}
