"""The chapter on gear."""

from typing import get_args

from rules.core.phrases import Text
from rules.core.reference import ReferenceEntry, ReferenceFact
from rules.core.table import RulesText
from rules.core.writing import joined, number, text
from rules.d6.catalogue import Catalogue, catalogue
from rules.d6.codes import signed_pips
from rules.d6.gear.entries import ArmorProfile, Category, Item, WeaponProfile
from rules.d6.reference.galaxy import galaxy
from rules.d6.reference.writing import article, fact, level, linked, say, table


def items(rules_text: RulesText) -> list[ReferenceEntry]:
    known = catalogue(rules_text)
    ranked = sorted(known.items.values(), key=lambda one: get_args(Category).index(one.category))
    prices = table(["credits", "buys"], [(number(cost), goods) for cost, goods in galaxy().prices.items()])
    return [*(_item(one, known) for one in ranked), article("price-scale", prices).but(section=say("price"))]


def weapon_damage(weapon: WeaponProfile) -> Text:
    if not weapon.adds_strength:
        return text(weapon.damage)
    code = (
        say("strength-plus", code=str(weapon.damage).lstrip("+"))
        if weapon.damage.pips
        else say("strength-alone")
    )
    return say("at-most", code=code, most=weapon.max_damage) if weapon.max_damage else code


def _item(one: Item, known: Catalogue) -> ReferenceEntry:
    weapon = one.weapon
    bonuses = [
        ReferenceFact(
            label=known.skills[bonus.skill].name,
            value=joined([signed_pips(bonus.code.pips), bonus.when.en and bonus.when], " · "),
        )
        for bonus in one.bonuses
    ]
    marks = (
        [
            weapon.damage_type,
            weapon.stun != "never" and f"stun-{weapon.stun}",
            weapon.single_use and "single-use",
        ]
        if weapon
        else []
    )
    return ReferenceEntry(
        key=one.key,
        name=one.name,
        section=say(f"category-{one.category}"),
        page=one.page,
        text=[one.description] if one.description.en else [],
        tags=[say(str(mark)) for mark in marks if mark],
        facts=[
            *(_weapon(weapon, known) if weapon else []),
            *(_armor(one.armor, known) if one.armor else []),
            *bonuses,
            *fact(
                "price", say("not-sold") if one.cost is None else say("some-credits", count=number(one.cost))
            ),
        ],
    )


def _weapon(weapon: WeaponProfile, known: Catalogue) -> list[ReferenceFact]:
    reach, blast = weapon.ranges, weapon.blast
    thrown = weapon.thrown_skill and joined([known.skills[weapon.thrown_skill].name, weapon.thrown_damage])
    return [
        *linked("skill", "skills", [known.skills[weapon.skill]]),
        *fact("damage", joined([zone.damage for zone in blast], " / ") if blast else weapon_damage(weapon)),
        *fact("blast", blast and " / ".join(str(zone.radius) for zone in blast) + " m"),
        *fact("difficulty", weapon.difficulty and level(weapon.difficulty)),
        *fact("thrown", thrown),
        *fact("ranges", reach and f"{reach.point_blank}–{reach.short} / {reach.medium} / {reach.long} m"),
        *fact(
            "at-long-range",
            weapon.long_range_penalty and say("difficulty-more", extra=weapon.long_range_penalty),
        ),
        *fact("ammo", weapon.ammo),
        *fact("fire-rate", weapon.fire_rate),
        *fact("backfire", weapon.backfire_margin and say("backfire-margin", margin=weapon.backfire_margin)),
    ]


def _armor(armor: ArmorProfile, known: Catalogue) -> list[ReferenceFact]:
    hindered = joined(known.attributes[key].short for key in armor.penalized)
    return [
        *fact("physical", signed_pips(armor.physical.pips)),
        *fact("energy", signed_pips(armor.energy.pips)),
        *fact("penalty", armor.penalty.pips and joined([signed_pips(-armor.penalty.pips), hindered], " ")),
    ]
