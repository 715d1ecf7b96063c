"""The choices that a character's levels, scores and species give, and which of them are still to be made."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from rules.core.phrases import Phrase, phrase
from rules.saga.entries import Ability, CharacterClass, Pick
from rules.saga.figures import Figures, modifier_of
from rules.saga.progression.tables import tables
from rules.saga.sheet import SagaSheet

SlotKind = Literal[
    "ability", "skill", "starting-feat", "feat", "species-feat", "bonus-feat", "talent", "power"
]
Holding = Literal["abilities", "skills", "feats", "talents", "powers"]

HOLDINGS: dict[SlotKind, Holding] = {
    "ability": "abilities",
    "skill": "skills",
    "starting-feat": "feats",
    "feat": "feats",
    "species-feat": "feats",
    "bonus-feat": "feats",
    "talent": "talents",
    "power": "powers",
}
# What a profile came with. It takes up the slots of the profile's levels.
GIVEN = "given-"


class Slot(NamedTuple):
    """Its id is its kind, then its level, its rank or both: `talent-3`, `skill-2`, `ability-4-1`."""

    id: str
    kind: SlotKind
    # The character level that gave it, whose prerequisites apply.
    level: int
    # The class that was advanced at that level.
    character_class: CharacterClass

    @property
    def label(self) -> Phrase:
        return phrase(f"slot-{self.kind}", character_class=self.character_class.name)


def kind_of(slot_id: str) -> SlotKind | None:
    """None for what no slot gave."""
    kind = slot_id.rstrip("-0123456789")
    return kind if kind in HOLDINGS else None  # type: ignore[return-value]


def given_levels(sheet: SagaSheet) -> int:
    return len(sheet.levels) if sheet.progress.given_levels is None else sheet.progress.given_levels


def classes_taken(figures: Figures) -> list[tuple[int, CharacterClass]]:
    levels = sorted((int(level), one.character_class) for level, one in figures.sheet.levels.items())
    return [(level, figures.catalogue.classes[key]) for level, key in levels]


def all_slots(figures: Figures) -> list[Slot]:
    """In the order in which they are best filled."""
    taken = classes_taken(figures)
    slots: list[Slot] = []
    class_levels: Counter[str] = Counter()
    skills = 0
    for level, one in taken:
        class_levels[one.key] += 1
        if level in tables().ability_levels:
            slots += _ranked("ability", level, one, 2 if one.heroic else 1)
        if level == 1 or level in tables().ability_levels:
            due = _skills_due(figures, taken[0][1], level)
            slots += [Slot(f"skill-{rank + 1}", "skill", level, one) for rank in range(skills, due)]
            skills = max(skills, due)
        slots += _perk_slots(figures, level, one, class_levels[one.key])
    if taken:
        powers = figures.feat_count("force-training") * max(1, 1 + figures.modifier("wis"))
        slots += [Slot(f"power-{rank + 1}", "power", *taken[-1]) for rank in range(powers)]
    return slots


def _ranked(kind: SlotKind, level: int, one: CharacterClass, count: int) -> list[Slot]:
    return [Slot(f"{kind}-{level}-{rank + 1}", kind, level, one) for rank in range(count)]


def _perk_slots(figures: Figures, level: int, one: CharacterClass, class_level: int) -> Iterator[Slot]:
    if class_level == 1:
        yield from _ranked("starting-feat", level, one, (one.starting_feat_count or 0) if level == 1 else 1)
    if level in tables().feat_levels:
        yield Slot(f"feat-{level}", "feat", level, one)
    if level == 1 and figures.species:
        yield from _ranked("species-feat", level, one, figures.species.extra_feats)
    if one.heroic:
        kind: SlotKind = "talent" if class_level % 2 else "bonus-feat"
        yield Slot(f"{kind}-{level}", kind, level, one)


def _skills_due(figures: Figures, first: CharacterClass, level: int) -> int:
    intelligence = modifier_of(scores_at(figures.sheet, level).get("int", 10))
    return max(1, first.trained_skills + intelligence) + (
        figures.species.extra_skills if figures.species else 0
    )


def scores_at(sheet: SagaSheet, level: int) -> dict[Ability, int]:
    later = [key for slot_id, key in sheet.progress.increases.items() if int(slot_id.split("-")[1]) > level]
    return {key: score - later.count(key) for key, score in sheet.abilities.items()}


def held(sheet: SagaSheet, holding: Holding) -> dict[str, Pick]:
    """By the id of whatever gave them."""
    if holding in ("feats", "talents"):
        return cast(dict[str, Pick], getattr(sheet, holding))
    keys = sheet.progress.increases if holding == "abilities" else getattr(sheet, holding)
    return {slot_id: Pick.model_construct(key=key, choice=None) for slot_id, key in keys.items()}


def with_pick(sheet: SagaSheet, holding: Holding, entry_id: str, pick: Pick) -> SagaSheet:
    """Nothing is checked."""
    if holding == "abilities":
        key = cast(Ability, pick.key)
        progress = sheet.progress.but(increases=sheet.progress.increases | {entry_id: key})
        scores = sheet.abilities | {key: sheet.abilities.get(key, 10) + 1}
        return sheet.model_copy(update={"abilities": scores, "progress": progress})
    value = pick if holding in ("feats", "talents") else pick.key
    return sheet.model_copy(update={holding: getattr(sheet, holding) | {entry_id: value}})


def without_pick(sheet: SagaSheet, holding: Holding, entry_id: str) -> SagaSheet:
    entries = sheet.progress.increases if holding == "abilities" else getattr(sheet, holding)
    if entry_id not in entries:
        return sheet
    left = {other: value for other, value in entries.items() if other != entry_id}
    if holding != "abilities":
        return sheet.model_copy(update={holding: left})
    key = entries[entry_id]
    scores = sheet.abilities | {key: max(1, sheet.abilities[key] - 1)}
    return sheet.model_copy(update={"abilities": scores, "progress": sheet.progress.but(increases=left)})


def sheet_at(figures: Figures, level: int) -> Figures:
    """The character without what later levels brought."""
    sheet = figures.sheet
    if level >= figures.level:
        return figures
    later = {slot.id for slot in all_slots(figures) if slot.level > level}
    earlier = {
        name: {key: value for key, value in getattr(sheet, name).items() if key not in later}
        for name in ("skills", "feats", "talents")
    }
    levels = {key: one for key, one in sheet.levels.items() if int(key) <= level}
    changes = earlier | {"levels": levels, "abilities": scores_at(sheet, level)}
    return Figures(sheet.model_copy(update=changes), figures.ruleset)


def starting_feats(figures: Figures, one: CharacterClass) -> list[Pick]:
    """Less the proficiencies that a primitive species does not start with."""
    withheld = figures.species.withheld_groups if figures.species else []
    return [pick for pick in one.starting_feats if pick.choice not in withheld]


def free_feats(figures: Figures) -> list[Pick]:
    """What the species and the first class give with no choice, prerequisites aside."""
    first = [one for _, one in classes_taken(figures)[:1] if one.starting_feat_count is None]
    by_class = [pick for one in first for pick in starting_feats(figures, one)]
    return [*by_class, *(figures.species.feats if figures.species else [])]


def lists(figures: Figures, slot: Slot, pick: Pick) -> bool:
    """Whether a class's slot offers this feat or talent at all."""
    one = slot.character_class
    if slot.kind == "talent":
        talent = figures.catalogue.talents.get(pick.key)
        tree = figures.catalogue.trees.get(talent.tree or "") if talent else None
        return tree is None or tree.heroic_class in (None, one.key)
    if slot.kind not in ("starting-feat", "bonus-feat"):
        return True
    if slot.kind == "bonus-feat" and pick.key in one.bonus_feats:
        return True
    offered = starting_feats(figures, one) if slot.kind == "starting-feat" else one.starting_feats
    return any(pick.key == other.key and other.choice in (None, pick.choice) for other in offered)


class Tally(NamedTuple):
    empty: list[Slot]
    # What a profile came with beyond its slots.
    surplus: Counter[Holding]


def tally(figures: Figures) -> Tally:
    sheet, given = figures.sheet, given_levels(figures.sheet)
    filled = {*sheet.skills, *sheet.feats, *sheet.talents, *sheet.powers, *sheet.progress.increases}
    empty = [
        slot
        for slot in all_slots(figures)
        if slot.id not in filled and not (slot.kind == "ability" and slot.level <= given)
    ]
    surplus: Counter[Holding] = Counter()
    for holding in ("skills", "feats", "talents", "powers") if given else ():
        # Narrow slots are served first, so that those left open offer the most.
        places = sorted(
            (
                one
                for one in empty
                if HOLDINGS[one.kind] == holding and (one.level <= given or holding == "powers")
            ),
            key=lambda one: (one.kind != "starting-feat", one.kind != "bonus-feat"),
        )
        picks = _given(figures, holding)
        for slot in places:
            if pick := next((pick for pick in picks if lists(figures, slot, pick)), None):
                picks.remove(pick)
                empty.remove(slot)
        surplus[holding] = len(picks)
    return Tally(empty, surplus)


def _given(figures: Figures, holding: Holding) -> list[Pick]:
    picks = [pick for key, pick in sorted(held(figures.sheet, holding).items()) if key.startswith(GIVEN)]
    if holding == "skills":
        # A profile may name a skill both as trained and under Skill Training.
        return [pick for pick in picks if not figures.feat_count("skill-training", pick.key)]
    if holding == "talents":
        return sorted(picks, key=lambda pick: not _is_of_a_class(figures, pick))
    for free in free_feats(figures) if holding == "feats" else ():
        if free in picks:
            picks.remove(free)
    return picks


def _is_of_a_class(figures: Figures, pick: Pick) -> bool:
    talent = figures.catalogue.talents.get(pick.key)
    tree = figures.catalogue.trees.get(talent.tree or "") if talent else None
    return bool(tree and tree.heroic_class)
