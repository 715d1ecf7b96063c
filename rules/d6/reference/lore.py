"""The chapters on the galaxy and on the French supplements."""

from rules.core.reference import ReferenceEntry
from rules.core.table import RulesText
from rules.d6.reference.galaxy import galaxy
from rules.d6.reference.writing import article, say, table

PLANETS_PAGE = 261
SHIPS_PAGE = 247


def the_galaxy(rules_text: RulesText) -> list[ReferenceEntry]:
    lore = galaxy()
    eras = [
        table(
            ["year", name, "film"],
            [
                (str(one.year).replace("-", "−"), one.name, one.film)
                for one in lore.timeline
                if one.era == era
            ],
        )
        for era, name in lore.eras.items()
    ]
    return [
        article("timeline", *eras).but(section=say("history")),
        *(
            ReferenceEntry(key=key, name=one.name, section=say(section), page=page, text=[one.description])
            for section, page, found in (
                ("planets", PLANETS_PAGE, lore.planets),
                ("ships", SHIPS_PAGE, lore.ships),
            )
            for key, one in found.items()
        ),
    ]


def supplements(rules_text: RulesText) -> list[ReferenceEntry]:
    lore = galaxy()
    return [
        ReferenceEntry(
            key=kind,
            name=name,
            tables=[table(["title"], [[one.title] for one in lore.supplements if one.kind == kind])],
        )
        for kind, name in lore.supplement_kinds.items()
    ]
