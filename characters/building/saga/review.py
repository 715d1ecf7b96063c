"""What the dialogs about a finished Saga Edition hero show: open slots, corrections and the audit."""

from typing import Any

from characters.building.findings import Finding, worded_findings
from characters.building.names import both_names, by_name
from rules.core.corrections import figure_label
from rules.core.keys import fold
from rules.saga.defenses import max_hit_points
from rules.saga.entries import ABILITIES, Perk
from rules.saga.figures import Figures
from rules.saga.progression.audit import findings
from rules.saga.progression.corrections import NAMED
from rules.saga.progression.options import Option, open_slots, options_for
from rules.saga.progression.prerequisites import choice_name, choices_of, entries_of, name_of
from rules.saga.progression.slots import Slot, held
from rules.saga.ruleset import Ruleset
from rules.saga.sheet import COUNTERS, SagaSheet
from webcore.wording import word

Context = dict[str, Any]


def findings_of(sheet: SagaSheet, ruleset: Ruleset) -> list[Finding]:
    return worded_findings(findings(sheet, ruleset), sheet.progress.waivers)


def unspent_context(sheet: SagaSheet, ruleset: Ruleset, wanted: str = "") -> Context:
    """The wanted slot while it is open, and then the first that is."""
    slots = open_slots(sheet, ruleset)
    if not slots:
        return {"slot": None}
    slot = next((one for one in slots if one.id == wanted), slots[0])
    rows = [_row(option, slot, sheet, ruleset) for option in options_for(slot, sheet, ruleset)]
    if slot.kind != "ability":
        rows.sort(key=lambda row: (fold(row["tag"]), fold(row["name"])))
    return {
        "slot": slot,
        "slots_left": len(slots),
        "searchable": slot.kind != "ability",
        "offered": [row for row in rows if not row["unmet"]],
        "locked": [row for row in rows if row["unmet"]],
    }


def _row(option: Option, slot: Slot, sheet: SagaSheet, ruleset: Ruleset) -> Context:
    entry = option.entry
    tree = ruleset.catalogue.trees.get(entry.tree or "") if isinstance(entry, Perk) else None
    tag = word(tree.name) if tree else ""
    score = next((sheet.abilities.get(key, 10) for key in ABILITIES if key == entry.key), 0)
    return {
        "key": entry.key,
        "name": word(entry.name),
        "description": word(entry.description),
        "search": f"{both_names(entry)} {tag}",
        "tag": tag,
        "step": f"{score} → {score + 1}" if slot.kind == "ability" else "",
        "unmet": word(option.unmet),
        "choices": [(key, word(name)) for key, name in option.choices.items()],
    }


def correct_context(sheet: SagaSheet, ruleset: Ruleset) -> Context:
    figures, catalogue = Figures(sheet, ruleset), ruleset.catalogue
    numbers = {"max_hit_points": max_hit_points(figures).total} | {
        key: getattr(sheet, key) for key in COUNTERS
    }
    return {
        "scores": [
            (key, word(catalogue.abilities[key].name), sheet.abilities.get(key, "")) for key in ABILITIES
        ],
        "additions": [(field, _additions(figures, field)) for field in NAMED],
        "removals": [
            ({field: pick.key, "choice": pick.choice, "remove": True}, word(name_of(figures, holding, pick)))
            for field, holding in NAMED.items()
            for pick in sorted(set(held(sheet, holding).values()), key=lambda pick: pick.key)
        ],
        "species": by_name(one for one in catalogue.species.values() if not one.archived),
        "own_species": sheet.species,
        "level": figures.level,
        "numbers": [(key, word(figure_label(key)), value) for key, value in numbers.items()],
    }


def _additions(figures: Figures, field: str) -> list[tuple[str, str, list[tuple[str, str]]]]:
    """Each entry's key and name, and what may be chosen with it."""
    return [
        (
            entry.key,
            word(entry.name),
            [(key, word(choice_name(figures, key))) for key in choices_of(figures, entry)]
            if isinstance(entry, Perk)
            else [],
        )
        for entry in by_name(entries_of(figures, NAMED[field]).values())
        if not entry.archived
    ]
