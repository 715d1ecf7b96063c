"""What is wrong with a table's homebrew, entry by entry."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache

from rules.core.keys import slug
from rules.core.refusal import Violation, violation
from rules.d6.catalogue import Catalogue
from rules.d6.codes import DIE, DiceCode
from rules.d6.entries import Entry, Skill, Species
from rules.d6.gear.entries import Item
from rules.d6.homebrew.merge import merged
from rules.d6.homebrew.state import Homebrew, Kind
from rules.d6.power_entries import Power
from rules.d6.ruleset import EntryT
from rules.d6.settings import D6Settings
from rules.d6.table import D6Table

_comparable = lru_cache(maxsize=4096)(slug)


def table_faults(table: D6Table) -> list[Violation]:
    """No command and no undo may add one."""
    return list(_all_faults(table.homebrew))


@lru_cache(maxsize=32)
def _all_faults(homebrew: Homebrew) -> tuple[Violation, ...]:
    # Both rule texts hold the same keys and names.
    catalogue = merged("table", homebrew)
    return tuple(fault for kind, entry in homebrew.entries() for fault in faults(kind, entry, catalogue))


def faults(kind: Kind, entry: Entry, catalogue: Catalogue) -> Iterator[Violation]:
    yield from _namesakes(kind, entry, catalogue)
    for field, named_kind, key in _references(entry):
        if (named := getattr(catalogue, named_kind).get(key)) is None:
            yield violation("homebrew-names-unknown", field, entry=entry.name, key=key)
        elif named.archived and not entry.archived:
            yield violation("homebrew-needs-archived", field, entry=entry.name, needed=named.name)
    if isinstance(entry, Species):
        yield from _species_faults(entry, catalogue)
    elif isinstance(entry, Skill):
        yield from _circle(entry, catalogue.skills, lambda one: [one.requires.skill] if one.requires else [])
    elif isinstance(entry, Power):
        yield from _circle(entry, catalogue.powers, lambda one: one.requires)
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


def _namesakes(kind: Kind, entry: Entry, catalogue: Catalogue) -> Iterator[Violation]:
    """An archived entry frees its name. A skill shares its lists with attributes and Force skills."""
    if entry.archived:
        return
    names, others = _names(entry), list(getattr(catalogue, kind).values())
    if kind == "skills":
        others += [*catalogue.attributes.values(), *catalogue.force_skills.values()]
    for other in others:
        if other.key != entry.key and not other.archived and names & _names(other):
            yield violation("homebrew-name-taken", "name", other=other.name)
            return


def _names(entry: Entry) -> set[str]:
    return {_comparable(entry.name.en), _comparable(entry.name.fr)}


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


def _circle(
    entry: EntryT, entries: Mapping[str, EntryT], needs: Callable[[EntryT], list[str]]
) -> Iterator[Violation]:
    seen: set[str] = set()
    waiting = list(needs(entry))
    while waiting:
        if (key := waiting.pop()) == entry.key:
            yield violation("homebrew-circular", "requires", entry=entry.name)
            return
        if key in entries and key not in seen:
            seen.add(key)
            waiting += needs(entries[key])
