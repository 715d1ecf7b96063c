"""What a feat, a talent or a skill asks of a character, and what is missing."""

from collections.abc import Iterator, Mapping

from rules.core.phrases import Phrase, Wording, phrase
from rules.saga.entries import CHOSEN, SIZES, Perk, Pick, SagaEntry, SagaSkill
from rules.saga.figures import Figures
from rules.saga.progression.slots import Holding

EXOTIC = "exotic"


def entries_of(figures: Figures, holding: Holding) -> Mapping[str, SagaEntry]:
    entries: Mapping[str, SagaEntry] = getattr(figures.catalogue, holding)
    return entries


def name_of(figures: Figures, holding: Holding, pick: Pick) -> Wording:
    """As in "Weapon Focus (rifles)"."""
    entry = entries_of(figures, holding).get(pick.key)
    name = entry.name if entry else pick.key
    if not pick.choice:
        return name
    return phrase("pick-with-choice", name=name, choice=choice_name(figures, pick.choice))


def choice_name(figures: Figures, key: str) -> Wording:
    catalogue = figures.catalogue
    entry = catalogue.weapon_groups.get(key) or catalogue.skills.get(key) or catalogue.items.get(key)
    return entry.name if entry else key


def choices_of(figures: Figures, perk: Perk) -> list[str]:
    """All that could be chosen with it, by anyone."""
    catalogue = figures.catalogue
    if perk.choice in ("trained-skill", "class-skill"):
        return list(catalogue.skills)
    if perk.choice is None:
        return []
    exotic = [key for key, item in catalogue.items.items() if item.weapon and item.weapon.group == EXOTIC]
    if perk.choice == "exotic-weapon":
        return exotic
    groups = [key for key in catalogue.weapon_groups if key != EXOTIC]
    # An exotic weapon is a group by itself, once it is mastered.
    mastered = [key for key in exotic if figures.feat_count("exotic-weapon-proficiency", key)]
    return groups if perk.key == "weapon-proficiency" else groups + mastered


def skill_lacks(figures: Figures, skill: SagaSkill) -> list[Phrase]:
    """To become trained in it."""
    if skill.needs_feat:
        return list(_missing(figures, "feats", [Pick(key=skill.needs_feat)], None))
    if any(skill.key in one.class_skills for one in figures.classes):
        return []
    return [phrase("needs-class-skill")]


def lacks(figures: Figures, perk: Perk, choice: str | None = None) -> list[Phrase]:
    """Every prerequisite that is not met. With no `choice`, those that no choice could meet."""
    needs, catalogue = perk.needs, figures.catalogue
    found = [
        phrase("needs-score", ability=catalogue.abilities[key].name, score=score)
        for key, score in needs.abilities.items()
        if figures.sheet.abilities.get(key, 10) < score
    ]
    if figures.base_attack < needs.base_attack:
        found.append(phrase("needs-base-attack", bonus=needs.base_attack))
    feats, tree = needs.feats, catalogue.trees.get(perk.tree or "")
    if tree and tree.heroic_class is None and all(pick.key != "force-sensitivity" for pick in feats):
        feats = [Pick(key="force-sensitivity"), *feats]
    found += _missing(figures, "feats", feats, choice)
    found += _missing(figures, "talents", needs.talents, choice)
    trained = [*needs.trained, choice] if choice and perk.choice == "trained-skill" else needs.trained
    found += [
        phrase("needs-training", skill=choice_name(figures, key))
        for key in trained
        if key not in figures.trained
    ]
    if choice and perk.choice == "class-skill" and choice in catalogue.skills:
        found += skill_lacks(figures, catalogue.skills[choice])
    if needs.proficient and not _proficient(figures, choice):
        found.append(
            phrase(
                "needs-pick", name=name_of(figures, "feats", Pick(key="weapon-proficiency", choice=choice))
            )
        )
    if needs.smallest_size and SIZES.index(needs.smallest_size) > list(SIZES).index(figures.size.key):  # type: ignore[arg-type]
        found.append(phrase("needs-size", size=catalogue.sizes[needs.smallest_size].name))
    if needs.destiny and not figures.sheet.destiny:
        found.append(phrase("needs-a-destiny"))
    return found


def _missing(figures: Figures, holding: Holding, picks: list[Pick], choice: str | None) -> Iterator[Phrase]:
    count = figures.feat_count if holding == "feats" else figures.talent_count
    for pick in picks:
        wanted = choice if pick.choice == CHOSEN else pick.choice
        if not count(pick.key, wanted):
            yield phrase("needs-pick", name=name_of(figures, holding, Pick(key=pick.key, choice=wanted)))


def _proficient(figures: Figures, choice: str | None) -> bool:
    count = figures.feat_count
    return bool(count("weapon-proficiency", choice) or count("exotic-weapon-proficiency", choice))
