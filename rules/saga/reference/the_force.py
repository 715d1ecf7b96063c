"""The chapters on points, Force powers and unleashed abilities."""

from rules.core.phrases import Text, signed
from rules.core.reference import ReferenceEntry
from rules.core.table import RulesText
from rules.core.writing import joined
from rules.saga.catalogue import SagaCatalogue, catalogue
from rules.saga.destiny.entries import Maneuver
from rules.saga.entries import Bonus
from rules.saga.power_entries import PowerTier, SagaPower
from rules.saga.reference.catalogues import card
from rules.saga.reference.writing import article, fact, linked, say, table


def points(rules_text: RulesText) -> list[ReferenceEntry]:
    uses = [(use.name, use.description) for use in catalogue(rules_text).destiny_uses.values()]
    return [
        article("force-points"),
        article("dark-side"),
        article("destiny-points", table(["use", "effect"], uses)),
        article("unleashing"),
    ]


def powers(rules_text: RulesText) -> list[ReferenceEntry]:
    rules = catalogue(rules_text)
    return [_power(power, rules) for power in rules.powers.values()]


def _power(power: SagaPower, rules: SagaCatalogue) -> ReferenceEntry:
    options = {
        "force-point": power.force_point,
        "destiny-point": power.destiny_point,
        "unleashed": power.unleashed,
    }
    tiers = [(tier.dc or None, effect) for tier in power.tiers if (effect := _tier(tier, rules)).en]
    return card(
        power,
        fact("action", say(f"action-{power.action}"))
        + fact("range", say(f"reach-{power.reach}", count=power.squares))
        + fact(
            "against",
            power.against
            and say(
                power.against
                if power.against in ("reflex", "fortitude", "will")
                else f"against-{power.against}"
            ),
        )
        + [
            found for label, option in options.items() for found in fact(label, option and option.description)
        ],
        tags=[say(tag) for tag in (power.side, "sustained" * power.sustained) if tag],
        tables=[table(["dc", "effect"], tiers)] if tiers else [],
    )


def _tier(tier: PowerTier, rules: SagaCatalogue) -> Text:
    return joined(
        [
            tier.size and rules.sizes[tier.size].name,
            tier.damage,
            *(_bonus(bonus, rules) for bonus in tier.bonuses),
            tier.steps and say("steps-down", count=tier.steps),
            tier.push and say("pushes", count=tier.push),
            tier.heals and say("heals", count=tier.heals),
            tier.note.en and tier.note,
        ]
    )


def _bonus(bonus: Bonus, rules: SagaCatalogue) -> Text:
    skill = rules.skills.get(bonus.scope or "")
    return joined(
        [skill.name if skill else say(bonus.target), f"+{bonus.d6}d6" if bonus.d6 else signed(bonus.value)],
        " ",
    )


def unleashed(rules_text: RulesText) -> list[ReferenceEntry]:
    rules = catalogue(rules_text)
    of_powers = [
        ReferenceEntry(
            key=power.key,
            name=power.name,
            section=say("of-the-force"),
            text=[power.unleashed.description],
            facts=linked("needs", "powers", [power]),
        )
        for power in rules.powers.values()
        if power.unleashed
    ]
    others = sorted(rules.unleashed.values(), key=lambda one: one.needs_force)
    return [*(_unleashed(one, rules) for one in others), *of_powers]


def _unleashed(one: Maneuver, rules: SagaCatalogue) -> ReferenceEntry:
    kin = [species for species in rules.species.values() if one.needs_trait in species.traits]
    return card(
        one,
        linked("needs", "feats", [rules.feats[pick.key] for pick in one.needs.feats])
        + linked("needs", "talents", [rules.talents[pick.key] for pick in one.needs.talents])
        + linked("needs", "species", kin),
        section=say("of-the-force" if one.needs_force else "of-perks"),
    )
