"""A homebrew entry's figures, as the list shows them."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.views.d6.homebrew_forms import categories, families
from rules.d6.catalogue import Catalogue
from rules.d6.entries import Entry, Level, Skill, Species
from rules.d6.gear.entries import Item
from rules.d6.power_entries import Power
from webcore.wording import word

# A label and its value. One with no label is a tag, and one with no value is left out.
Facts = Iterator[tuple[str, object]]


def facts_of(entry: Entry, catalogue: Catalogue) -> list[tuple[str, str]]:
    found: Facts = iter(())
    if isinstance(entry, Species):
        found = _species(entry, catalogue)
    elif isinstance(entry, Skill):
        found = _skill(entry, catalogue)
    elif isinstance(entry, Power):
        found = _power(entry, catalogue)
    elif isinstance(entry, Item):
        found = _item(entry, catalogue)
    return [(label, words) for label, value in found if value and (words := word(value))]


def _species(species: Species, catalogue: Catalogue) -> Facts:
    yield _("Attribute dice"), species.dice
    yield _("Move"), f"{species.move}–{species.max_move}"
    for key, attribute in catalogue.attributes.items():
        limits = next(limits for named, limits in species.attributes.items() if named == key)
        yield word(attribute.short), f"{limits.min}–{limits.max}"
    yield _("Height"), species.height
    yield _("Skills"), [catalogue.skills[key].name for key in species.special_skills]
    yield _("Doubled at creation"), [catalogue.skills[key].name for key in species.doubled_skills]
    yield _("Barred at creation"), [name for key, name in families() if key in species.banned_families]
    for ability in species.abilities:
        bonus = ability.bonus
        skills = [catalogue.skills[key].name for key in bonus.skills] if bonus else []
        parts = (bonus.modifier, skills, bonus.when or "") if bonus else ()
        yield word(ability.name), " · ".join(filter(None, map(word, (*parts, ability.description)))) or "–"


def _skill(skill: Skill, catalogue: Catalogue) -> Facts:
    yield _("Attribute"), catalogue.attributes[skill.attribute].name
    if skill.requires:
        yield _("Rests on"), f"{word(catalogue.skills[skill.requires.skill].name)} {skill.requires.code}"
    yield "", skill.advanced and _("Advanced skill")
    yield "", skill.reaction and _("Reaction skill")
    yield "", skill.species_only and _("Only for some species")
    yield "", dict(families()).get(skill.family)


def _power(power: Power, catalogue: Catalogue) -> Facts:
    for key in power.skills:
        step = power.step(key)
        levels = [one.difficulty for one in step.options.values()] or [step.difficulty]
        yield word(catalogue.force_skills[key].name), [_level(level, catalogue) for level in levels]
    yield _("Prerequisites"), [catalogue.powers[key].name for key in power.requires]
    yield _("Time to use"), power.time
    yield "", power.keep_up and _("Can be kept up")
    yield "", power.costs_force_point and _("Costs a Force Point")
    yield "", power.dark != "never" and _("Gives a Dark Side Point")


def _level(level: Level | int, catalogue: Catalogue) -> object:
    return level if isinstance(level, int) else catalogue.difficulties[level].name


def _item(item: Item, catalogue: Catalogue) -> Facts:
    yield "", dict(categories())[item.category]
    yield _("Price in credits"), _("Not for sale") if item.cost is None else str(item.cost)
    if weapon := item.weapon:
        strength = f"{word(catalogue.attributes['strength'].short)} + " if weapon.adds_strength else ""
        yield _("Skill"), catalogue.skills[weapon.skill].name
        yield _("Damage"), f"{strength}{weapon.damage}"
        yield _("Difficulty"), weapon.difficulty and _level(weapon.difficulty, catalogue)
        yield _("Shots in a load"), weapon.ammo
        if ranges := weapon.ranges:
            yield _("Ranges (m)"), f"{ranges.short} / {ranges.medium} / {ranges.long}"
    if armor := item.armor:
        yield _("Against physical damage"), armor.physical
        yield _("Against energy damage"), armor.energy
        yield _("Penalty"), armor.penalty.pips and armor.penalty
    for bonus in item.bonuses:
        yield word(catalogue.skills[bonus.skill].name), f"+{str(bonus.code).lstrip('+')} {word(bonus.when)}"
