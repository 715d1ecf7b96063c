"""What is wrong with a table's homebrew, entry by entry."""

from collections.abc import Iterator
from functools import lru_cache

from rules.core.refusal import Violation, violation
from rules.core.workshop import circle_faults, namesake_faults, reference_faults
from rules.d6.catalogue import Catalogue
from rules.d6.codes import DIE, DiceCode
from rules.d6.entries import Entry, Skill, Species
from rules.d6.gear.entries import Item
from rules.d6.homebrew.merge import merged
from rules.d6.homebrew.state import Homebrew, Kind
from rules.d6.power_entries import Power
from rules.d6.settings import D6Settings
from rules.d6.table import D6Table


def table_faults(table: D6Table) -> list[Violation]:
    """No command and no undo may add one."""
    return list(_all_faults(table.homebrew))


@lru_cache(maxsize=32)
def _all_faults(homebrew: Homebrew) -> tuple[Violation, ...]:
    # Both rule texts hold the same keys and names.
    catalogue = merged("table", homebrew)
    return tuple(fault for kind, entry in homebrew.entries() for fault in faults(kind, entry, catalogue))


def faults(kind: str, entry: Entry, catalogue: Catalogue) -> Iterator[Violation]:
    yield from namesake_faults(entry, _rivals(kind, catalogue))
    yield from reference_faults(entry, _references(entry), catalogue)
    if isinstance(entry, Species):
        yield from _species_faults(entry, catalogue)
    elif isinstance(entry, Skill):
        yield from circle_faults(
            entry, catalogue.skills, lambda one: [one.requires.skill] if one.requires else []
        )
    elif isinstance(entry, Power):
        yield from circle_faults(entry, catalogue.powers, lambda one: one.requires)
    elif isinstance(entry, Item):
        yield from _item_faults(entry)


def budget_faults(species: Species, settings: D6Settings) -> Iterator[Violation]:
    """Checked on entry only: a later change of budget is the GM's to make, as for any species."""
    total = species.dice.plus(settings.attribute_dice.pips)
    least = DiceCode(sum(limits.min.pips for limits in species.attributes.values()))
    most = DiceCode(sum(limits.max.pips for limits in species.attributes.values()))
    if total < least:
        yield violation("homebrew-budget-too-small", "dice", total=total, limit=least)
    elif total > most:
        yield violation("homebrew-budget-too-large", "dice", total=total, limit=most)


def _rivals(kind: str, catalogue: Catalogue) -> list[Entry]:
    """A skill shares its lists with attributes and Force skills."""
    others = list(getattr(catalogue, kind).values())
    if kind == "skills":
        others += [*catalogue.attributes.values(), *catalogue.force_skills.values()]
    return others


def _references(entry: Entry) -> Iterator[tuple[str, Kind, str]]:
    if isinstance(entry, Species):
        yield from (("special_skills", "skills", key) for key in entry.special_skills)
        yield from (("doubled_skills", "skills", key) for key in entry.doubled_skills)
        for ability in entry.abilities:
            named = [*(ability.bonus.skills if ability.bonus else ()), ability.retry]
            yield from (("abilities", "skills", key) for key in named if key)
    elif isinstance(entry, Skill) and entry.requires:
        yield "requires.skill", "skills", entry.requires.skill
    elif isinstance(entry, Power):
        yield from (("requires", "powers", key) for key in entry.requires)
    elif isinstance(entry, Item):
        yield from (("", "skills", key) for key in sorted(entry.skills))
        if entry.weapon and entry.weapon.reloads_with:
            yield "weapon.reloads_with", "items", entry.weapon.reloads_with


def _species_faults(species: Species, catalogue: Catalogue) -> Iterator[Violation]:
    for key, attribute in catalogue.attributes.items():
        field, name = f"attributes.{key}.min", attribute.name
        limits = next((limits for named, limits in species.attributes.items() if named == key), None)
        if limits is None:
            yield violation("homebrew-limits-missing", field, attribute=name)
        elif limits.min > limits.max:
            yield violation("homebrew-min-over-max", field, attribute=name, min=limits.min, max=limits.max)
        elif limits.min.pips < DIE:
            yield violation("homebrew-min-below-one-die", field, attribute=name)
    if species.move > species.max_move:
        yield violation("homebrew-move-over-max", "move", move=species.move, max=species.max_move)


def _item_faults(item: Item) -> Iterator[Violation]:
    if item.category in ("ranged", "melee", "explosive") and item.weapon is None:
        yield violation("homebrew-weapon-missing", "weapon.damage")
    elif item.category == "armor" and item.armor is None:
        yield violation("homebrew-armor-missing", "armor.physical")
    elif item.weapon and item.category == "ranged" and item.weapon.ranges is None:
        yield violation("homebrew-ranges-missing", "weapon.ranges.short")
    elif item.weapon and item.category == "melee" and item.weapon.difficulty is None:
        yield violation("homebrew-difficulty-missing", "weapon.difficulty")
