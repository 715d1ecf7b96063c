"""The form for each kind of homebrew."""

import json
from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaigns.views.controls import Choices, Control, Form, Group, by_name, in_order
from rules.core.definitions import LONGEST_TEXT
from rules.core.homebrew import homebrew_keys
from rules.d6.catalogue import Catalogue
from rules.d6.gear.entries import MAX_BLAST_ZONES
from rules.d6.homebrew.definitions import MAX_ABILITIES, TALENT
from rules.d6.ruleset import on_offer
from webcore.wording import word


def families() -> Choices:
    return [("piloting", _("Piloting skills")), ("repair", _("Repair skills"))]


def categories() -> Choices:
    return [
        ("gear", _("Equipment")),
        ("ranged", _("Ranged weapon")),
        ("melee", _("Melee weapon")),
        ("explosive", _("Explosive")),
        ("armor", pgettext("one item", "Armour")),
    ]


def _offered(form: Form, entries: dict[str, Any]) -> Choices:
    """With the archived ones that the entry names already."""
    return by_name(on_offer(entries, homebrew_keys(form.values)))


def species_form(form: Form, catalogue: Catalogue) -> list[Group]:
    limits = []
    for key, attribute in catalogue.attributes.items():
        name = {"attribute": word(attribute.name)}
        limits += [
            form.text(f"attributes.{key}.min", _("%(attribute)s, min.") % name, required=True),
            form.text(f"attributes.{key}.max", _("%(attribute)s, max.") % name, required=True),
        ]
    figures = [
        form.text("dice", _("Attribute dice"), required=True, hint=_("Before a hero’s extra dice.")),
        form.text("height", _("Height"), most=80),
        form.number("move", _("Starting Move"), required=True),
        form.number("max_move", _("Maximum Move"), required=True),
    ]
    skills = _offered(form, catalogue.skills)
    special = [(key, name) for key, name in skills if catalogue.skills[key].species_only]
    aptitudes = [
        form.chips("special_skills", _("Skills that only some species have"), special),
        form.chips("banned_families", _("Barred at creation"), families()),
        form.chips("doubled_skills", _("At creation, dice placed in these count double"), skills),
    ]
    return [
        form.naming(LONGEST_TEXT),
        Group(figures),
        Group(limits, _("Limits of the attributes")),
        Group(aptitudes, _("Skills"), folded=True),
        _abilities(form, catalogue, skills),
    ]


def _abilities(form: Form, catalogue: Catalogue, skills: Choices) -> Group:
    """Talents are written here. Anything more elaborate is borrowed from the species that has it."""
    held = form.at("abilities") or []
    talents = Form({"talents": [one for one in held if one["key"].startswith(TALENT)]})
    borrowed = {one["key"]: one for one in held if not one["key"].startswith(TALENT)}
    lent = {
        one.key: one.model_dump(mode="json")
        for species in on_offer(catalogue.species)
        for one in species.abilities
        if (one.bonus or one.retry) and not one.key.startswith(TALENT)
    }
    names = Form(lent | borrowed)
    options = [
        (json.dumps(ability), names.text(f"{key}.name", "")["value"], key in borrowed)
        for key, ability in names.values.items()
    ]
    chips = form.chips("abilities", _("Borrowed from other species"), []) | {"options": options, "json": True}
    rows = [_talent(talents, f"talents.{row}", skills) for row in talents.rows("talents", 1, MAX_ABILITIES)]
    return Group([chips], _("Abilities"), folded=True, groups=rows)


def _talent(form: Form, row: str, skills: Choices) -> Group:
    skill = form.select(f"{row}.bonus.skills.0", _("On the skill"), skills, _("None"))
    return Group(
        [
            form.text(f"{row}.name", _("An ability of its own"), most=80, half=True),
            form.text(f"{row}.description", _("What it does"), most=LONGEST_TEXT, half=True),
            form.text(f"{row}.bonus.modifier", _("Bonus"), placeholder="+1D"),
            skill,
            form.text(f"{row}.bonus.when", _("Only when"), most=80, placeholder=_("Always"), half=True),
        ]
    )


def skill_form(form: Form, catalogue: Catalogue) -> list[Group]:
    skills = [choice for choice in _offered(form, catalogue.skills) if choice[0] != form.at("key")]
    rules = [
        form.select("attribute", _("Attribute"), in_order(catalogue.attributes.values()), half=True),
        form.select("family", _("Counts among"), families(), _("No family"), half=True),
        form.check("reaction", _("Reaction skill"), hint=_("Rolled in defence, like Dodge.")),
        form.check("species_only", _("Only for some species"), hint=_("Tick it on each of those species.")),
    ]
    advanced = [
        form.select("requires.skill", _("Rests on"), skills, _("Nothing: an ordinary skill"), half=True),
        form.text("requires.code", _("At least"), required=True, placeholder="5D", when="requires.skill"),
    ]
    hint = _("An advanced skill starts from nothing, costs double, and adds to the skill that it rests on.")
    return [form.naming(), Group(rules), Group(advanced, _("Advanced skill"), hint)]


def power_form(form: Form, catalogue: Catalogue) -> list[Group]:
    targets = [("any", _("With or without a target")), ("self", _("Oneself")), ("other", _("Someone else"))]
    darkness = [("never", _("Never")), ("always", _("At each use")), ("to-attack", _("When used to attack"))]
    use = [
        form.select("target", _("Used on"), targets, half=True),
        form.select("dark", _("Gives a Dark Side Point"), darkness, half=True),
        form.text("time", _("Time to use"), most=300, placeholder=_("One round"), wide=True),
        form.check("keep_up", _("Can be kept up")),
        form.check("costs_force_point", _("Costs a Force Point")),
        form.chips("skills", _("Force skills rolled"), in_order(catalogue.force_skills.values())),
    ]
    powers = [choice for choice in _offered(form, catalogue.powers) if choice[0] != form.at("key")]
    return [
        form.naming(LONGEST_TEXT),
        Group(use),
        *(_step(form, key, word(skill.name), catalogue) for key, skill in catalogue.force_skills.items()),
        Group([form.chips("requires", _("Powers to know first"), powers)], _("Prerequisites"), folded=True),
    ]


def _step(form: Form, skill: str, title: str, catalogue: Catalogue) -> Group:
    step, levels = f"steps.{skill}", in_order(catalogue.difficulties.values())
    resistances = [
        ("none", _("Cannot resist")),
        ("always", _("Its roll is the difficulty")),
        ("instead", _("If it resists, its roll instead")),
        ("added", _("If it resists, its roll is added")),
    ]
    cases: list[Control] = []
    held = list(form.at(f"{step}.options") or ())
    for key in [*held, *[key for number in range(12) if (key := f"case-{number}") not in held][:3]][:12]:
        case = f"{step}.options.{key}"
        cases += [
            form.text(f"{case}.name", _("Case"), most=300, half=True),
            form.select(f"{case}.difficulty", _("Difficulty"), levels, "–", json=True, half=True),
        ]
        extras = ("wounds", "adds_damage", "damage", "damage_scale") if key in held else ()
        cases += [form.kept(f"{case}.{extra}", f"{case}.name") for extra in extras]
    controls = [
        form.select(f"{step}.difficulty", _("Difficulty"), levels, json=True, half=True),
        form.select(f"{step}.resistance", _("The target"), resistances, half=True),
        form.check(f"{step}.relationship", _("Modified by relationship")),
        form.check(f"{step}.proximity", _("Modified by proximity")),
        form.text(f"{step}.note", _("Note"), most=LONGEST_TEXT, wide=True),
    ]
    by_case = Group(
        cases, _("Difficulty case by case"), _("These replace the single difficulty."), folded=True
    )
    return Group(controls, title, when=f"skills[]={skill}", groups=[by_case])


def item_form(form: Form, catalogue: Catalogue) -> list[Group]:
    skills = _offered(form, catalogue.skills)
    basics = [
        form.select("category", _("Kind"), categories()),
        form.number("cost", _("Price in credits"), placeholder=_("Not for sale")),
    ]
    armor = [
        form.text("armor.physical", _("Against physical damage"), placeholder="1D"),
        form.text("armor.energy", _("Against energy damage"), placeholder="+1"),
        form.text("armor.penalty", _("Penalty"), placeholder="0D"),
        form.chips("armor.penalized", _("The penalty applies to"), in_order(catalogue.attributes.values())),
    ]
    bonuses = [
        control
        for row in form.rows("bonuses", 1, 10)
        for control in (
            form.text(f"bonuses.{row}.code", _("Bonus"), placeholder="1D"),
            form.select(f"bonuses.{row}.skill", _("On the skill"), skills, _("None")),
            form.text(f"bonuses.{row}.when", _("Only when"), most=300, half=True),
        )
    ]
    return [
        form.naming(300),
        Group(basics),
        _weapon(form, catalogue, skills),
        Group(armor, _("Protection"), when="category=armor"),
        Group(bonuses, _("Bonuses to skills"), folded=True),
    ]


def _weapon(form: Form, catalogue: Catalogue, skills: Choices) -> Group:
    stuns = [("never", _("Never")), ("setting", _("Has a stun setting")), ("always", _("Always"))]
    levels = in_order(catalogue.difficulties.values())
    controls = [
        form.select("weapon.skill", _("Skill"), skills),
        form.text("weapon.damage", _("Damage"), required=True, placeholder="4D"),
        form.select("weapon.damage_type", _("Type"), [("energy", _("Energy")), ("physical", _("Physical"))]),
        form.select("weapon.stun", _("Stuns"), stuns),
        form.select("weapon.difficulty", _("Difficulty"), levels, when="category=melee"),
        form.number("weapon.ammo", _("Shots in a load"), when="category=ranged"),
        form.number("weapon.ranges.short", _("Short range (m)")),
        form.number("weapon.ranges.medium", _("Medium range (m)")),
        form.number("weapon.ranges.long", _("Long range (m)")),
        form.check("weapon.adds_strength", _("The damage is added to Strength")),
        form.check("weapon.single_use", _("Used up at once")),
    ]
    more = [
        form.text("weapon.max_damage", _("Maximum damage")),
        form.number("weapon.fire_rate", _("Shots a round")),
        form.number("weapon.ranges.point_blank", _("Point-blank (m)"), when="weapon.ranges.short"),
        form.number("weapon.long_range_penalty", _("Penalty at long range")),
        form.select("weapon.reloads_with", _("Reloads with"), _offered(form, catalogue.items), "–"),
        form.number("weapon.backfire_margin", _("Hits its wielder on a miss by")),
        form.select("weapon.thrown_skill", _("Skill when thrown"), skills, "–"),
        form.text("weapon.thrown_damage", _("Damage when thrown")),
    ]
    zones = [
        control
        for row in form.rows("weapon.blast", 4, MAX_BLAST_ZONES)
        for control in (
            form.number(f"weapon.blast.{row}.radius", _("Radius (m)")),
            form.text(f"weapon.blast.{row}.damage", _("Damage")),
        )
    ]
    groups = [Group(zones, _("Blast zones"), folded=True), Group(more, _("Finer points"), folded=True)]
    return Group(controls, _("Weapon"), when="category=ranged|melee|explosive", groups=groups)


FORMS: dict[str, Callable[[Form, Catalogue], list[Group]]] = {
    "species": species_form,
    "skills": skill_form,
    "powers": power_form,
    "items": item_form,
}


def blank_values(kind: str, catalogue: Catalogue) -> dict[str, Any]:
    """A new species starts from a human's figures."""
    if kind == "species":
        return catalogue.species["human"].model_dump(
            mode="json", include={"dice", "attributes", "move", "max_move"}
        )
    if kind == "powers":
        return {"steps": {key: {"difficulty": "moderate"} for key in catalogue.force_skills}}
    return {"armor": {"penalized": ["dexterity"]}, "weapon": {"skill": "blaster", "difficulty": "easy"}}
