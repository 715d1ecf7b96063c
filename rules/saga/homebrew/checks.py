"""What is wrong with a table's homebrew, entry by entry."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from rules.core.phrases import Text, phrase
from rules.core.refusal import Violation, violation
from rules.core.workshop import circle_faults, namesake_faults, reference_faults
from rules.saga.catalogue import SagaCatalogue
from rules.saga.destiny.entries import Maneuver
from rules.saga.entries import CHOSEN, Bonus, BonusTarget, Perk, SagaEntry
from rules.saga.homebrew.merge import merged
from rules.saga.homebrew.state import HomebrewFeat, SagaHomebrew
from rules.saga.power_entries import SagaPower
from rules.saga.table import SagaTable

ROLLED_TARGETS: tuple[BonusTarget, ...] = ("attack", "damage", "skill", "ability-check")
POINT_OPTIONS = ("force_point", "destiny_point", "unleashed")


def table_faults(table: SagaTable) -> list[Violation]:
    """No command and no undo may add one."""
    return list(_all_faults(table.homebrew))


@lru_cache(maxsize=32)
def _all_faults(homebrew: SagaHomebrew) -> tuple[Violation, ...]:
    # Both rule texts hold the same keys and names.
    catalogue = merged("table", homebrew)
    return tuple(fault for kind, entry in homebrew.entries() for fault in _faults(kind, entry, catalogue))


def entry_faults(kind: str, entry: SagaEntry, table: SagaTable) -> list[Violation]:
    return list(_faults(kind, entry, merged(table.settings.rules_text, table.homebrew)))


def scopes_for(target: BonusTarget, catalogue: SagaCatalogue) -> Mapping[str, object]:
    """The wording of each scope that a bonus to this can have."""
    abilities = {key: one.name for key, one in catalogue.abilities.items()}
    if target == "ability-check":
        return abilities
    if target == "skill":
        return {key: one.name for key, one in catalogue.skills.items()} | abilities
    if target not in ROLLED_TARGETS:
        return {}
    return {
        **{key: phrase(f"saga-scope-{key}") for key in ("melee", "ranged", "unarmed")},
        **{key: one.name for key, one in catalogue.weapon_groups.items()},
        **{key: one.name for key, one in catalogue.items.items() if one.weapon},
    }


def traits_of(catalogue: SagaCatalogue) -> dict[str, Text]:
    return {key: one.name for species in catalogue.species.values() for key, one in species.traits.items()}


def _faults(kind: str, entry: SagaEntry, catalogue: SagaCatalogue) -> Iterator[Violation]:
    yield from namesake_faults(entry, getattr(catalogue, kind).values())
    yield from reference_faults(entry, _references(entry), catalogue)
    has_choice = isinstance(entry, Perk) and entry.choice is not None
    for field, bonuses in _bonus_lists(entry):
        for row, bonus in enumerate(bonuses):
            yield from _bonus_faults(f"{field}.{row}", bonus, catalogue, has_choice)
    if isinstance(entry, Perk):
        yield from circle_faults(entry, {**catalogue.feats, **catalogue.talents}, _needed_perks, "needs")
    elif isinstance(entry, Maneuver) and entry.needs_trait not in (None, *traits_of(catalogue)):
        yield violation("homebrew-names-unknown", "needs_trait", entry=entry.name, key=entry.needs_trait)
    elif isinstance(entry, SagaPower) and len({tier.dc for tier in entry.tiers}) < len(entry.tiers):
        yield violation("saga-tiers-share-a-dc", "tiers")


def _needed_perks(perk: Perk) -> list[str]:
    return [pick.key for pick in (*perk.needs.feats, *perk.needs.talents)]


def _references(entry: SagaEntry) -> Iterator[tuple[str, str, str]]:
    if isinstance(entry, Perk | Maneuver):
        yield from (("needs.feats", "feats", pick.key) for pick in entry.needs.feats)
        yield from (("needs.talents", "talents", pick.key) for pick in entry.needs.talents)
        yield from (("needs.trained", "skills", key) for key in entry.needs.trained)
    if isinstance(entry, Perk) and entry.tree:
        yield "tree", "trees", entry.tree
    if isinstance(entry, HomebrewFeat):
        yield from (("bonus_for", "classes", key) for key in entry.bonus_for)
    for field, bonuses in _bonus_lists(entry):
        yield from ((field, "circumstances", bonus.when) for bonus in bonuses if bonus.when)


def _bonus_lists(entry: SagaEntry) -> Iterator[tuple[str, list[Bonus]]]:
    if isinstance(entry, Perk):
        yield "bonuses", entry.bonuses
    elif isinstance(entry, Maneuver) and entry.boost:
        yield "boost.bonuses", entry.boost.bonuses
    elif isinstance(entry, SagaPower):
        yield from ((f"tiers.{row}.bonuses", tier.bonuses) for row, tier in enumerate(entry.tiers))
        options = ((name, getattr(entry, name)) for name in POINT_OPTIONS)
        yield from ((f"{name}.bonuses", option.bonuses) for name, option in options if option)


def _bonus_faults(
    field: str, bonus: Bonus, catalogue: SagaCatalogue, has_choice: bool
) -> Iterator[Violation]:
    """A bonus that could never apply is a slip, and would be hard to notice in play."""
    has_dice, is_rolled = bonus.d6 or bonus.weapon_dice, bonus.target in ROLLED_TARGETS
    if has_dice and bonus.target != "damage":
        yield violation("saga-dice-only-on-damage", f"{field}.target")
    elif not (bonus.value or has_dice):
        yield violation("saga-bonus-is-empty", f"{field}.value")
    if bonus.when and not is_rolled:
        yield violation("saga-circumstance-needs-a-roll", f"{field}.when")
    if bonus.scope == CHOSEN and is_rolled:
        if not has_choice:
            yield violation("saga-scope-needs-a-choice", f"{field}.scope")
    elif bonus.scope and bonus.scope not in scopes_for(bonus.target, catalogue):
        yield violation("saga-scope-does-not-fit", f"{field}.scope", scope=bonus.scope)
