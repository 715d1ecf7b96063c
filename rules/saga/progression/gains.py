"""What comes with a level or a choice by itself."""

from rules.saga.entries import Pick
from rules.saga.figures import Figures
from rules.saga.progression.prerequisites import lacks
from rules.saga.progression.slots import free_feats, sheet_at
from rules.saga.progression.tables import tables


def force_point_pool(figures: Figures) -> int:
    """What a heroic level resets Force Points to."""
    if not figures.heroic_level:
        return 0
    boons = sum(term.value for term in figures.bonus_terms("force-points"))
    return max(0, tables().force_points + figures.level // 2 + boons)


def earns_destiny_points(figures: Figures) -> bool:
    return figures.ruleset.settings.destiny and bool(figures.sheet.destiny)


def earned_feats(figures: Figures) -> dict[str, Pick]:
    """The free feats, by id, whose scores and skills the character had at level 1."""
    first, earned = sheet_at(figures, 1), {}
    for rank, pick in enumerate(free_feats(figures), start=1):
        perk = figures.catalogue.feats[pick.key]
        # Those that it builds on come with it.
        alone = perk.model_copy(update={"needs": perk.needs.model_copy(update={"feats": []})})
        if not lacks(first, alone, pick.choice):
            earned[f"free-{rank}"] = pick
    return earned


def extra_languages(figures: Figures) -> int:
    """Beyond those of the species."""
    intelligence = figures.modifier("int")
    return max(0, intelligence) + figures.feat_count("linguist") * max(1, 1 + intelligence)
