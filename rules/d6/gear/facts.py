"""An item's figures, in words."""

from rules.core.phrases import Phrase, phrase
from rules.d6.catalogue import Catalogue
from rules.d6.codes import DiceCode, signed_pips
from rules.d6.gear.entries import DAMAGE_TYPES, Item, WeaponProfile
from rules.d6.gear.state import Possession
from rules.d6.gear.terms import protection


def _damage(weapon: WeaponProfile) -> Phrase:
    if weapon.adds_strength:
        return phrase(
            "fact-strength-damage", code=signed_pips(weapon.damage.pips) if weapon.damage.pips else ""
        )
    return phrase("fact-damage", code="/".join(str(zone.damage) for zone in weapon.blast) or weapon.damage)


def main_facts(item: Item, catalogue: Catalogue, owned: Possession | None = None) -> list[Phrase]:
    """What fits on one line. Armour that is owned shows its present protection."""
    facts = []
    if weapon := item.weapon:
        facts.append(_damage(weapon))
        if weapon.max_damage:
            facts.append(phrase("fact-maximum", code=weapon.max_damage))
        if weapon.difficulty:
            facts.append(phrase("fact-difficulty", level=catalogue.difficulties[weapon.difficulty].name))
        if ranges := weapon.ranges:
            facts.append(phrase("fact-ranges", short=ranges.short, medium=ranges.medium, long=ranges.long))
    if armor := item.armor:
        state = owned or Possession(item=item.key)
        physical, energy = (signed_pips(protection(state, armor, kind)) for kind in DAMAGE_TYPES)
        facts.append(phrase("fact-armor", physical=physical, energy=energy))
        if armor.penalty.pips and armor.penalized:
            names = [catalogue.attributes[key].short for key in armor.penalized]
            facts.append(phrase("fact-penalty", code=DiceCode(-armor.penalty.pips), attributes=names))
    for bonus in item.bonuses:
        if (skill := catalogue.skills.get(bonus.skill)) and not item.weapon:
            code = signed_pips(bonus.code.pips)
            facts.append(phrase("fact-bonus", code=code, skill=skill.name, when=bonus.when))
    return facts


def further_facts(item: Item) -> list[Phrase]:
    if (weapon := item.weapon) is None:
        return []
    facts = [phrase("damage-stun" if weapon.stun == "always" else f"damage-{weapon.damage_type}")]
    if weapon.blast:
        facts.append(phrase("fact-blast", radii="/".join(str(zone.radius) for zone in weapon.blast)))
    if weapon.thrown_damage:
        facts.append(phrase("fact-thrown", code=weapon.thrown_damage))
    if weapon.ammo:
        facts.append(phrase("fact-ammo", count=weapon.ammo))
    if weapon.fire_rate:
        facts.append(phrase("fact-fire-rate", count=weapon.fire_rate))
    if weapon.long_range_penalty:
        facts.append(phrase("fact-long-range", amount=weapon.long_range_penalty))
    if weapon.backfire_margin:
        facts.append(phrase("fact-backfire", margin=weapon.backfire_margin))
    return facts
