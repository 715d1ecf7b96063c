"""What a character's species adds to a roll or takes from it."""

from collections.abc import Iterator

from rules.d6.abilities.entries import Ability, AbilityBonus
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet
from rules.d6.traits import Term, Trait


def abilities_of(sheet: Sheet, ruleset: Ruleset) -> list[Ability]:
    species = ruleset.catalogue.species.get(sheet.species or "")
    return species.abilities if species else []


def states_of(sheet: Sheet, ruleset: Ruleset) -> list[Ability]:
    """Those the character is in now."""
    return [one for one in abilities_of(sheet, ruleset) if one.key in sheet.species_states and one.is_state]


def covers(bonus: AbilityBonus, trait: Trait) -> bool:
    if trait.kind == "force-skill":
        return bonus.force_skills or trait.key in bonus.skills
    if trait.attribute in bonus.under:
        return True
    return trait.skill.key in bonus.skills if trait.skill else trait.attribute in bonus.attributes


def floored(term: Term, bonus: AbilityBonus | None, others: list[Term]) -> Term:
    if bonus is None or bonus.floor is None:
        return term
    room = max(0, sum(other.pips for other in others) - bonus.floor.pips)
    return term._replace(pips=max(term.pips, -room))


def species_terms(sheet: Sheet, ruleset: Ruleset, trait: Trait, others: list[Term]) -> list[Term]:
    """Those that need no claiming. They come after `others`, since a floor depends on the rest."""
    terms: list[Term] = []
    for ability in abilities_of(sheet, ruleset):
        bonus = ability.bonus
        if bonus is None or bonus.applies == "circumstance" or not covers(bonus, trait):
            continue
        if bonus.applies == "always" or ability.key in sheet.species_states:
            terms.append(floored(Term(ability.name, bonus.pips), bonus, others + terms))
    return [term for term in terms if term.pips]


def brawling_damage_terms(sheet: Sheet, ruleset: Ruleset) -> Iterator[Term]:
    for state in states_of(sheet, ruleset):
        if state.brawling_damage:
            yield Term(state.name, state.brawling_damage.pips)
