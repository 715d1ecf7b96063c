"""The Saga Edition data files, loaded once for each `rules_text`."""

from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Self

from pydantic import model_validator

from rules.core.datafiles import overlaid, read_data, read_entries
from rules.core.model import Frozen
from rules.core.table import RulesText
from rules.saga.destiny.entries import DestinyUse, Maneuver
from rules.saga.entries import (
    CHOSEN,
    UNBURDENED,
    ArmorType,
    Bonus,
    CharacterClass,
    DifficultyClass,
    Perk,
    Pick,
    RangeBand,
    RangeRow,
    Readings,
    SagaEntry,
    SagaItem,
    SagaSkill,
    SagaSpecies,
    SizeRow,
    TalentTree,
)
from rules.saga.power_entries import SagaPower

DATA = Path(__file__).parent / "data"

_BASIC_TABLES = (
    "abilities",
    "sizes",
    "weapon_groups",
    "ranges",
    "range_bands",
    "difficulties",
    "circumstances",
)
_FILES = (
    "classes",
    "species",
    "skills",
    "feats",
    "talents",
    "trees",
    "items",
    "powers",
    "maneuvers",
    "unleashed",
    "destiny_uses",
)


class SagaCatalogue(Frozen):
    abilities: dict[str, SagaEntry]
    sizes: dict[str, SizeRow]
    weapon_groups: dict[str, SagaEntry]
    ranges: dict[str, RangeRow]
    range_bands: dict[str, RangeBand]
    difficulties: dict[str, DifficultyClass]
    # What a bonus's `when` may name.
    circumstances: dict[str, SagaEntry]
    # By steps down the track. The last step has no penalty of its own: it is unconsciousness.
    condition_penalties: list[int]
    armor_penalties: dict[ArmorType, int]
    readings: Readings
    classes: dict[str, CharacterClass]
    species: dict[str, SagaSpecies]
    skills: dict[str, SagaSkill]
    feats: dict[str, Perk]
    talents: dict[str, Perk]
    trees: dict[str, TalentTree]
    items: dict[str, SagaItem]
    powers: dict[str, SagaPower]
    maneuvers: dict[str, Maneuver]
    unleashed: dict[str, Maneuver]
    destiny_uses: dict[str, DestinyUse]

    @model_validator(mode="after")
    def _names_only_what_exists(self) -> Self:
        unknown = [
            f"{entry.key} names {key!r}"
            for entry, references in _references(self)
            for key, known in references
            if key is not None and key not in known
        ]
        if unknown:
            raise ValueError(f"Unknown keys: {', '.join(unknown)}")
        return self


# Keys that an entry names, each with the keys it must be among.
References = Iterator[tuple[str | None, Collection[str]]]


def _references(book: SagaCatalogue) -> Iterator[tuple[SagaEntry, References]]:
    yield from ((one, _of_class(one, book)) for one in book.classes.values())
    yield from ((one, _of_species(one, book)) for one in book.species.values())
    yield from ((one, _of_perk(one, book)) for one in (*book.feats.values(), *book.talents.values()))
    yield from ((one, _of_item(one, book)) for one in book.items.values())
    yield from ((one, _among(book.feats, one.needs_feat)) for one in book.skills.values())
    yield from ((one, _among(book.classes, one.heroic_class)) for one in book.trees.values())


def _among(known: Collection[str], *keys: str | None) -> References:
    return ((key, known) for key in keys)


def _of_class(one: CharacterClass, book: SagaCatalogue) -> References:
    yield from _among(book.skills, *one.class_skills)
    yield from _among(book.feats, *one.bonus_feats)
    yield from _among(book.items, *one.starting_gear)
    yield from _of_picks(one.starting_feats, book.feats, book)


def _of_species(one: SagaSpecies, book: SagaCatalogue) -> References:
    yield from _among(book.skills, *one.focus, *one.rerolls, *one.always_take_ten)
    yield from _among(book.weapon_groups, *one.withheld_groups, *one.familiar_weapons.values())
    yield from _among(book.items, *one.familiar_weapons)
    yield from _of_picks(one.feats, book.feats, book)
    yield from _of_bonuses(one.bonuses, book)


def _of_perk(one: Perk, book: SagaCatalogue) -> References:
    yield one.tree, book.trees
    yield from _among(book.skills, *one.needs.trained, *one.rerolls)
    yield from _of_picks(one.needs.feats, book.feats, book)
    yield from _of_picks(one.needs.talents, book.talents, book)
    yield from _of_bonuses(one.bonuses, book)


def _of_item(one: SagaItem, book: SagaCatalogue) -> References:
    if one.weapon:
        yield one.weapon.group, ("exotic", *book.weapon_groups)
        yield one.weapon.ranges, book.ranges
    if one.armor:
        yield from _of_bonuses(one.armor.bonuses, book)


def _of_picks(picks: list[Pick], perks: Collection[str], book: SagaCatalogue) -> References:
    for pick in picks:
        yield pick.key, perks
        yield pick.choice, (CHOSEN, *book.weapon_groups, *book.items, *book.skills)


def _of_bonuses(bonuses: list[Bonus], book: SagaCatalogue) -> References:
    for bonus in bonuses:
        yield bonus.when, book.circumstances
        if bonus.target in ("attack", "damage"):
            yield bonus.scope, (CHOSEN, "melee", "ranged", "unarmed", *book.weapon_groups, *book.items)
        else:
            yield bonus.scope, (CHOSEN, UNBURDENED, *book.skills, *book.abilities)


@cache
def catalogue(rules_text: RulesText = "table") -> SagaCatalogue:
    data = read_data(DATA / "basics.yaml")
    for table in _BASIC_TABLES:
        data[table] = {key: {"key": key, **entry} for key, entry in data[table].items()}
    data |= {name: read_entries(DATA / f"{name}.yaml") for name in _FILES}
    if rules_text == "book":
        data = overlaid(data, read_data(DATA / "book.yaml"))
    return SagaCatalogue.model_validate(data)
