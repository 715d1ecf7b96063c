"""Every way in which a sheet departs from the rules."""

from collections.abc import Iterator

from rules.core.corrections import finding_id
from rules.core.refusal import Violation, violation
from rules.saga.entries import Perk, SagaSkill
from rules.saga.figures import Figures
from rules.saga.progression.legality import ROLLED_SCORES
from rules.saga.progression.prerequisites import entries_of, lacks, name_of, skill_lacks
from rules.saga.progression.slots import Holding, all_slots, given_levels, held, kind_of, tally
from rules.saga.progression.tables import experience_for, tables
from rules.saga.ruleset import Ruleset
from rules.saga.sheet import SagaSheet

CHOSEN_THINGS: tuple[Holding, ...] = ("abilities", "skills", "feats", "talents", "powers")


def unmet(sheet: SagaSheet, ruleset: Ruleset) -> list[Violation]:
    """What the sheet holds today without its prerequisite."""
    figures = Figures(sheet, ruleset)
    found = [*_lost(figures), *_levels(figures)]
    slots = {slot.id for slot in all_slots(figures)}
    for holding in CHOSEN_THINGS:
        for entry_id, pick in sorted(held(sheet, holding).items()):
            entry, field = entries_of(figures, holding).get(pick.key), f"{holding}.{pick.key}"
            missing = []
            if isinstance(entry, Perk):
                missing = lacks(figures, entry, pick.choice)
            elif isinstance(entry, SagaSkill) and not entry_id.startswith("gift-"):
                missing = skill_lacks(figures, entry)
            if entry is None:
                found.append(violation("not-in-catalogue", field, key=pick.key))
            elif missing:
                found.append(
                    violation(
                        "prerequisites-unmet", field, name=name_of(figures, holding, pick), needs=missing
                    )
                )
            if kind_of(entry_id) and entry_id not in slots:
                found.append(violation("no-slot-for", field, name=name_of(figures, holding, pick)))
    return found


def _lost(figures: Figures) -> Iterator[Violation]:
    sheet = figures.sheet
    if sheet.species and figures.species is None:
        yield violation("not-in-catalogue", "species", key=sheet.species)
    for key in sorted({one.item for one in sheet.gear.values() if one.item} - figures.catalogue.items.keys()):
        yield violation("not-in-catalogue", "gear", key=key)


def _levels(figures: Figures) -> Iterator[Violation]:
    sheet, level = figures.sheet, figures.level
    if missing := [number for number in range(1, level + 1) if str(number) not in sheet.levels]:
        yield violation("level-missing", "levels", level=missing[0])
    if level > given_levels(sheet) and sheet.experience < experience_for(level):
        yield violation("level-needs-experience", "experience", level=level, needed=experience_for(level))


def findings(sheet: SagaSheet, ruleset: Ruleset) -> list[Violation]:
    """Waived or not."""
    figures = Figures(sheet, ruleset)
    found = [*unmet(sheet, ruleset), *_high_scores(figures)]
    if (spent := sheet.progress.points_spent) > ruleset.settings.ability_points:
        found.append(
            violation("points-overspent", "abilities", spent=spent, total=ruleset.settings.ability_points)
        )
    surplus = tally(figures).surplus
    found += [violation(f"surplus-{name}", name, count=count) for name, count in surplus.items() if count]
    return list({finding_id(one): one for one in found}.values())


def _high_scores(figures: Figures) -> Iterator[Violation]:
    increases = sum(level <= figures.level for level in tables().ability_levels)
    shifts = figures.species.abilities if figures.species else {}
    for key, score in sorted(figures.sheet.abilities.items()):
        if score > (most := max(ROLLED_SCORES) + shifts.get(key, 0) + increases):
            name = figures.catalogue.abilities[key].name
            yield violation("score-too-high", f"abilities.{key}", ability=name, score=score, most=most)


def audit(sheet: SagaSheet, ruleset: Ruleset) -> list[Violation]:
    """The findings that the GM has not waived."""
    return [one for one in findings(sheet, ruleset) if finding_id(one) not in sheet.progress.waivers]
