"""What a sheet's choices add up to, before any defence or roll is worked out from them."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from rules.core.phrases import Wording, phrase
from rules.saga.entries import (
    CHOSEN,
    Ability,
    Bonus,
    BonusTarget,
    Pick,
    SagaArmor,
    SagaItem,
    SagaSpecies,
    SizeRow,
)
from rules.saga.ruleset import Ruleset
from rules.saga.sheet import SagaPossession, SagaSheet
from rules.saga.sums import Modifier

CONDITION = phrase("saga-condition")
UNFAMILIAR_ARMOR = phrase("saga-unfamiliar-armor")


class Granted(NamedTuple):
    source: Wording
    bonus: Bonus


def modifier_of(score: int) -> int:
    return (score - 10) // 2


class Figures:
    """Made anew for each state of a sheet. A key that the catalogue lacks counts for nothing."""

    def __init__(self, sheet: SagaSheet, ruleset: Ruleset) -> None:
        self.sheet, self.ruleset, self.catalogue = sheet, ruleset, ruleset.catalogue
        self.level = len(sheet.levels)
        self.species: SagaSpecies | None = self.catalogue.species.get(sheet.species or "")
        self.size: SizeRow = self.catalogue.sizes[
            sheet.size or (self.species.size if self.species else "medium")
        ]
        self.class_levels = Counter(level.character_class for level in sheet.levels.values())
        self.classes = [self.catalogue.classes[key] for key in self.class_levels]
        self.heroic_level = sum(self.class_levels[one.key] for one in self.classes if one.heroic)

    def modifier(self, ability: Ability) -> int:
        return modifier_of(self.sheet.abilities.get(ability, 10))

    def ability_term(self, ability: Ability) -> Modifier:
        return Modifier(self.catalogue.abilities[ability].name, self.modifier(ability))

    @cached_property
    def base_attack_terms(self) -> list[Modifier]:
        """Rounded class by class."""
        return [
            Modifier(one.name, self.class_levels[one.key] * (4 if one.full_base_attack else 3) // 4)
            for one in self.classes
        ]

    @cached_property
    def base_attack(self) -> int:
        return sum(term.value for term in self.base_attack_terms)

    @cached_property
    def condition_term(self) -> Modifier:
        return Modifier(CONDITION, self.catalogue.condition_penalties[self.sheet.health.steps])

    def feat_count(self, key: str, choice: str | None = None) -> int:
        """With no `choice`, whatever was chosen."""
        return self._feats[key, choice]

    def talent_count(self, key: str, choice: str | None = None) -> int:
        return self._talents[key, choice]

    def has_trait(self, key: str) -> bool:
        return self.species is not None and key in self.species.traits

    def has_flag(self, flag: str) -> bool:
        return any(flag in effect.flags for effect in self.sheet.effects.values())

    @cached_property
    def trained(self) -> set[str]:
        by_feat = {
            pick.choice for pick in self.sheet.feats.values() if pick.key == "skill-training" and pick.choice
        }
        return set(self.sheet.skills.values()) | by_feat

    @cached_property
    def replaced_by_the_force(self) -> dict[str, Wording]:
        """The skills that Use the Force can stand in for, each with the talent that allows it."""
        talents = (self.catalogue.talents.get(pick.key) for pick in self.sheet.talents.values())
        return {one.force_replaces: one.name for one in talents if one and one.force_replaces}

    def item_of(self, possession: SagaPossession) -> SagaItem | None:
        return possession.custom or self.catalogue.items.get(possession.item or "")

    @cached_property
    def worn(self) -> SagaItem | None:
        items = (self.item_of(one) for _, one in sorted(self.sheet.gear.items()) if one.worn)
        return next((item for item in items if item and item.armor), None)

    @property
    def armor(self) -> SagaArmor | None:
        return self.worn.armor if self.worn else None

    @cached_property
    def wears_well(self) -> bool:
        """Whether the character wears armour, and is proficient in it."""
        return self.armor is not None and self.feat_count(f"armor-proficiency-{self.armor.type}") > 0

    @cached_property
    def armor_penalty_term(self) -> Modifier:
        penalty = self.catalogue.armor_penalties[self.armor.type] if self.armor and not self.wears_well else 0
        return Modifier(UNFAMILIAR_ARMOR, penalty)

    def granted(
        self, target: BonusTarget, scopes: Collection[str] = (), circumstances: Collection[str] = ()
    ) -> list[Granted]:
        """The bonuses of species, feats, talents, armour and effects that apply.

        An effect claims the circumstances that its flags name.
        """
        return [
            one
            for one in self.all_granted.get(target, ())
            if (one.bonus.scope is None or one.bonus.scope in scopes)
            and (one.bonus.when is None or one.bonus.when in circumstances or self.has_flag(one.bonus.when))
        ]

    def bonus_terms(
        self, target: BonusTarget, scopes: Collection[str] = (), circumstances: Collection[str] = ()
    ) -> list[Modifier]:
        found = self.granted(target, scopes, circumstances)
        return [Modifier(one.source, one.bonus.value, one.bonus.type) for one in found]

    @cached_property
    def all_granted(self) -> dict[BonusTarget, list[Granted]]:
        by_target: dict[BonusTarget, list[Granted]] = {}
        for one in self._sources():
            by_target.setdefault(one.bonus.target, []).append(one)
        return by_target

    def _sources(self) -> Iterator[Granted]:
        if self.species:
            yield from (Granted(self.species.name, bonus) for bonus in self.species.bonuses)
        for picks, perks in (
            (self.sheet.feats, self.catalogue.feats),
            (self.sheet.talents, self.catalogue.talents),
        ):
            for _, pick in sorted(picks.items()):
                if (perk := perks.get(pick.key)) is None:
                    continue
                for bonus in perk.bonuses:
                    if bonus.scope != CHOSEN:
                        yield Granted(perk.name, bonus)
                    elif pick.choice:
                        yield Granted(perk.name, bonus.but(scope=pick.choice))
        if self.worn and self.armor and self.wears_well:
            yield from (Granted(self.worn.name, bonus) for bonus in self.armor.bonuses)
        for effect in self.sheet.effects.values():
            yield from (Granted(effect.name, bonus) for bonus in effect.bonuses)

    @cached_property
    def _feats(self) -> Counter[tuple[str, str | None]]:
        return _counted(self.sheet.feats.values())

    @cached_property
    def _talents(self) -> Counter[tuple[str, str | None]]:
        return _counted(self.sheet.talents.values())


def _counted(picks: Collection[Pick]) -> Counter[tuple[str, str | None]]:
    counts: Counter[tuple[str, str | None]] = Counter((pick.key, None) for pick in picks)
    counts.update((pick.key, pick.choice) for pick in picks if pick.choice)
    return counts
