"""Every way in which a new hero's build breaks the rules."""

from collections.abc import Iterator

from rules.core.refusal import Violation, violation
from rules.saga.entries import ABILITIES, CharacterClass
from rules.saga.figures import Figures, modifier_of
from rules.saga.progression.budgets import (
    HIGHEST_ROLL,
    credit_multiplier,
    credits_of,
    points_spent,
    usual_credits,
)
from rules.saga.progression.build import SagaBuild, placed
from rules.saga.progression.options import Chooser
from rules.saga.progression.prerequisites import name_of
from rules.saga.progression.slots import HOLDINGS, all_slots
from rules.saga.progression.tables import tables
from rules.saga.ruleset import Ruleset
from rules.saga.sheet import SagaSheet

# The best three of 4d6.
ROLLED_SCORES = range(3, 19)


def wrong_frame(build: SagaBuild, ruleset: Ruleset) -> Iterator[Violation]:
    """All but the choices that go in slots."""
    if (species := ruleset.catalogue.species.get(build.species)) is None:
        yield violation("not-in-catalogue", "species", key=build.species)
    elif species.archived:
        yield violation("entry-archived", "species", entry=species.name)
    yield from _scores(build, ruleset)
    yield from _classes(build, ruleset)
    yield from _gear(build, ruleset)


def _scores(build: SagaBuild, ruleset: Ruleset) -> Iterator[Violation]:
    allowed = tables().point_costs if build.method == "point-buy" else ROLLED_SCORES
    for key in ABILITIES:
        field, name = f"abilities.{key}", ruleset.catalogue.abilities[key].name
        if key not in build.abilities:
            yield violation("score-missing", field, ability=name)
        elif build.abilities[key] not in allowed:
            yield violation("score-out-of-range", field, ability=name, least=min(allowed), most=max(allowed))
    if (spent := points_spent(build)) > ruleset.settings.ability_points:
        yield violation("points-overspent", "abilities", spent=spent, total=ruleset.settings.ability_points)
    scores = sorted(build.abilities.values(), reverse=True)
    if len(scores) < len(ABILITIES):
        return
    if build.method == "array" and scores != tables().array:
        yield violation("not-the-array", "abilities", scores=tables().array)
    if build.method == "rolled" and (sum(map(modifier_of, scores)) <= 0 or scores[0] < tables().best_roll):
        yield violation("roll-scores-again", "abilities", best=tables().best_roll)


def _classes(build: SagaBuild, ruleset: Ruleset) -> Iterator[Violation]:
    classes = ruleset.catalogue.classes
    if build.character_class is None:
        yield violation("class-missing", "character_class")
    elif build.character_class not in classes:
        yield violation("not-in-catalogue", "character_class", key=build.character_class)
    for index, level in enumerate(build.levels):
        if (one := classes.get(level.character_class)) is None:
            yield violation("not-in-catalogue", f"levels.{index}.character_class", key=level.character_class)
        elif wrong := wrong_hit_die(one, level.hit_points, f"levels.{index}.hit_points"):
            yield wrong


def wrong_hit_die(one: CharacterClass, face: int | None, field: str) -> Violation | None:
    if face is None or face <= one.hit_die:
        return None
    return violation("hit-die-too-high", field, character_class=one.name, sides=one.hit_die)


def _gear(build: SagaBuild, ruleset: Ruleset) -> Iterator[Violation]:
    for index, key in enumerate(build.gear):
        if (item := ruleset.catalogue.items.get(key)) is None:
            yield violation("not-in-catalogue", f"gear.{index}", key=key)
        elif item.archived:
            yield violation("entry-archived", f"gear.{index}", entry=item.name)
        elif item.cost is None:
            yield violation("saga-gear-has-no-price", f"gear.{index}", item=item.name)
    if build.character_class not in ruleset.catalogue.classes:
        return
    multiplier, credits = credit_multiplier(build, ruleset), credits_of(build, ruleset)
    most = max(multiplier * HIGHEST_ROLL, usual_credits(multiplier, len(build.levels) + 1))
    if credits.total > most:
        yield violation("saga-too-many-credits", "credits", most=most)
    if credits.left < 0:
        yield violation("saga-gear-overspent", "gear", spent=credits.spent, total=credits.total)


def wrong_choices(build: SagaBuild, sheet: SagaSheet, ruleset: Ruleset) -> Iterator[Violation]:
    """Each is judged with all the others in place, so that their order within a level does not matter."""
    figures = Figures(sheet, ruleset)
    slots, said = {slot.id: slot for slot in all_slots(figures)}, []
    for one in placed(build):
        if slot := slots.get(one.slot_id):
            found = Chooser(slot, sheet, ruleset).objections(one.pick, one.field)
        else:
            found = [violation("no-slot-for", one.field, name=name_of(figures, HOLDINGS[one.kind], one.pick))]
        yield from (wrong for wrong in found if wrong.message not in said)
        said += [wrong.message for wrong in found]
