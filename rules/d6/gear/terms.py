"""What worn armour adds to resistance and takes from actions."""

from collections.abc import Iterator

from rules.d6.gear.entries import ArmorProfile, DamageType
from rules.d6.gear.inventory import item_of
from rules.d6.gear.state import Possession
from rules.d6.gear.tables import weaponry
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet
from rules.d6.traits import Term, Trait


def protection(owned: Possession, armor: ArmorProfile, damage_type: DamageType) -> int:
    """In pips, as the armour now is."""
    loss = weaponry().armor_conditions[owned.condition].loss
    full = armor.physical if damage_type == "physical" else armor.energy
    return 0 if loss is None else max(0, full.pips - loss.pips)


def best_armor(sheet: Sheet, ruleset: Ruleset, damage_type: DamageType) -> tuple[str, Term] | None:
    """Pieces do not add up: the best one worn takes the hit."""
    pieces = [
        (possession, Term(item.name, protection(owned, item.armor, damage_type), equipment=True))
        for possession, owned in sheet.gear.items()
        if owned.worn and (item := item_of(owned, ruleset)).armor
    ]
    return max(pieces, key=lambda piece: (piece[1].pips, piece[0]), default=None)


def armor_terms(sheet: Sheet, ruleset: Ruleset, damage_type: DamageType = "energy") -> list[Term]:
    best = best_armor(sheet, ruleset, damage_type)
    return [best[1]] if best and best[1].pips else []


def armor_penalties(sheet: Sheet, ruleset: Ruleset, trait: Trait) -> Iterator[Term]:
    for owned in sheet.gear.values():
        if owned.worn:
            item = item_of(owned, ruleset)
            if item.armor and item.armor.penalty.pips and trait.attribute in item.armor.penalized:
                yield Term(item.name, -item.armor.penalty.pips, equipment=True)
