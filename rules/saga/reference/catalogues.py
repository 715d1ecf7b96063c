"""The chapters that list what a character can be, learn and carry."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.core.phrases import Text, signed
from rules.core.reference import ReferenceEntry, ReferenceFact
from rules.core.table import RulesText
from rules.core.writing import joined, number
from rules.saga.catalogue import SagaCatalogue, catalogue
from rules.saga.entries import CharacterClass, Perk, Pick, SagaEntry, SagaItem
from rules.saga.reference.writing import fact, linked, say


def card(entry: SagaEntry, facts: list[ReferenceFact], **more: Any) -> ReferenceEntry:
    described = [entry.description] if entry.description.en else []
    return ReferenceEntry(key=entry.key, name=entry.name, text=described, facts=facts, **more)


def species(rules_text: RulesText) -> list[ReferenceEntry]:
    rules = catalogue(rules_text)
    return [
        card(
            one,
            fact(
                "abilities",
                one.abilities
                and joined(_signed(rules.abilities[key].name, by) for key, by in one.abilities.items()),
            )
            + fact("size", rules.sizes[one.size].name)
            + fact("speed", say("squares", count=one.speed))
            + [found for trait in one.traits.values() for found in fact(trait.name, trait.description)]
            + fact("languages", one.languages and joined(one.languages)),
        )
        for one in rules.species.values()
    ]


def _signed(name: Text, value: int) -> Text:
    return joined([name, signed(value)], " ")


def classes(rules_text: RulesText) -> list[ReferenceEntry]:
    rules = catalogue(rules_text)
    return [card(one, _class_facts(one, rules)) for one in rules.classes.values()]


def _class_facts(one: CharacterClass, rules: SagaCatalogue) -> list[ReferenceFact]:
    trees = [tree.name for tree in rules.trees.values() if tree.heroic_class == one.key]
    defenses = [_signed(say(key), bonus) for key, bonus in one.defenses.items() if bonus]
    return (
        fact(
            "hit-points", say("first-then", first=one.first_hit_points or f"d{one.hit_die}", die=one.hit_die)
        )
        + fact("base-attack", say("full-attack-rate" if one.full_base_attack else "slow-attack-rate"))
        + fact("defenses", defenses and joined(defenses))
        + fact("trained-skills", say("plus-intelligence", count=one.trained_skills))
        + linked("class-skills", "skills", [rules.skills[key] for key in one.class_skills])
        + fact("starting-feats", joined(_named(pick, rules.feats, rules) for pick in one.starting_feats))
        + linked("bonus-feats", "feats", [rules.feats[key] for key in one.bonus_feats])
        + fact("talents", trees and joined(trees))
        + fact("credits", one.credits_multiplier and f"3d4 × {one.credits_multiplier}")
    )


def _named(pick: Pick, perks: Mapping[str, Perk], rules: SagaCatalogue) -> Text:
    choice = rules.weapon_groups.get(pick.choice or "") or rules.skills.get(pick.choice or "")
    return joined([perks[pick.key].name, " (", choice.name, ")"], "") if choice else perks[pick.key].name


def skills(rules_text: RulesText) -> list[ReferenceEntry]:
    rules = catalogue(rules_text)
    return [
        card(
            one,
            fact("ability", rules.abilities[one.ability].name)
            + linked(
                "class-skill-of", "classes", [c for c in rules.classes.values() if one.key in c.class_skills]
            )
            + linked("needs", "feats", [rules.feats[one.needs_feat]] if one.needs_feat else []),
            tags=[say("armor-penalty")] * one.armor_penalty + [say("trained-only")] * one.trained_only,
        )
        for one in rules.skills.values()
    ]


def feats(rules_text: RulesText) -> list[ReferenceEntry]:
    rules = catalogue(rules_text)
    return [_perk(one, rules) for one in rules.feats.values()]


def talents(rules_text: RulesText) -> list[ReferenceEntry]:
    rules = catalogue(rules_text)
    return [
        _perk(one, rules).but(
            section=joined([owner.name if owner else say("of-the-force"), tree.name], " · ")
        )
        for tree in rules.trees.values()
        for owner in [rules.classes.get(tree.heroic_class or "")]
        for one in rules.talents.values()
        if one.tree == tree.key
    ]


def _perk(perk: Perk, rules: SagaCatalogue) -> ReferenceEntry:
    needs = list(_needs(perk, rules))
    return card(
        perk,
        fact("needs", needs and joined(needs)),
        tags=[say("repeatable")] * bool(perk.times > 1 or perk.choice),
    )


def _needs(perk: Perk, rules: SagaCatalogue) -> Iterator[Text]:
    needs = perk.needs
    yield from (joined([rules.abilities[key].name, score], " ") for key, score in needs.abilities.items())
    if needs.base_attack:
        yield say("base-attack-of", bonus=signed(needs.base_attack))
    yield from (_named(pick, rules.feats, rules) for pick in needs.feats)
    yield from (_named(pick, rules.talents, rules) for pick in needs.talents)
    yield from (say("trained-in", skill=rules.skills[key].name) for key in needs.trained)
    if needs.proficient:
        yield say("proficiency")
    if needs.smallest_size:
        yield say("at-least-size", size=rules.sizes[needs.smallest_size].name)
    if needs.destiny:
        yield say("a-destiny")


def items(rules_text: RulesText) -> list[ReferenceEntry]:
    rules = catalogue(rules_text)
    return [
        card(
            one,
            _item_facts(one, rules)
            + fact("cost", one.cost and number(one.cost))
            + fact("weight", _weight(one)),
            section=say("weapons" if one.weapon else "armors" if one.armor else "gear"),
            tags=[say("autofire")] * bool(one.weapon and one.weapon.autofire),
        )
        for one in rules.items.values()
    ]


def _weight(item: SagaItem) -> Text | None:
    written = f"{item.kilograms:g} kg"
    return Text(en=written, fr=written.replace(".", ",")) if item.kilograms else None


def _item_facts(item: SagaItem, rules: SagaCatalogue) -> list[ReferenceFact]:
    if armor := item.armor:
        return (
            fact("group", say(f"armor-{armor.type}"))
            + fact("reflex", signed(armor.reflex))
            + fact("fortitude", armor.fortitude and signed(armor.fortitude))
            + fact("max-dex", signed(armor.max_dex))
        )
    if not (weapon := item.weapon):
        return []
    group, ranges = rules.weapon_groups.get(weapon.group), rules.ranges.get(weapon.ranges or "")
    return (
        fact("group", group and group.name)
        + fact("size", rules.sizes[weapon.size].name)
        + fact("damage", not weapon.stun_only and weapon.damage)
        + fact("stun", weapon.damage if weapon.stun_only else weapon.stun)
        + fact("range", ranges and joined(ranges.squares[: 3 if weapon.no_long_range else 4], " / "))
        + fact("burst", weapon.burst and say("squares", count=weapon.burst))
        + fact("shots", weapon.shots)
    )
