"""What each of a power's rolls must reach."""

from rules.core.phrases import Wording, phrase
from rules.core.refusal import refuse
from rules.d6.codes import DiceCode
from rules.d6.entries import ForceSkillKey
from rules.d6.force.requests import UsePower
from rules.d6.force.state import PlannedRoll
from rules.d6.force.tables import force_tables
from rules.d6.power_entries import Power, PowerModifier, PowerStep
from rules.d6.ruleset import Ruleset
from rules.d6.sheet import Sheet
from rules.d6.temptation.terms import power_difficulty
from rules.d6.traits import attribute_pips

_Part = tuple[Wording, int]


def evident_option(power: Power, step: PowerStep, subject: Sheet | None) -> str | None:
    """The option that the subject's sheet settles, if it settles one."""
    if subject is None:
        return None
    if power.key == "emptiness":
        return "leave" if subject.force.is_on("emptiness") else "enter"
    if "wake" in step.options and power.key == "place-another-in-hibernation-trance":
        return "wake" if subject.force.is_on("hibernation-trance") else "sleep"
    if power.key == "life-detection":
        return "sensitive" if subject.force_sensitive else "ordinary"
    if not goes_by_wounds(step):
        return None
    health = subject.health
    for key, option in step.options.items():
        if health.wound in option.wounds:
            return key
    # Waking someone who is only knocked out is no harder than the easiest case.
    if power.key in ("remain-conscious", "return-another-to-consciousness") and health.unconscious:
        return next(iter(step.options))
    raise refuse("power-has-no-use", "target" if power.target == "other" else "", power=power.name)


def sheet_settles_option(power: Power, step: PowerStep) -> bool:
    by_state = ("emptiness", "life-detection", "place-another-in-hibernation-trance")
    return power.key in by_state or goes_by_wounds(step)


def goes_by_wounds(step: PowerStep) -> bool:
    return bool(step.options) and all(option.wounds for option in step.options.values())


def plan_roll(
    power: Power, skill: ForceSkillKey, use: UsePower, ruleset: Ruleset, user: Sheet, subject: Sheet | None
) -> PlannedRoll:
    """`subject` is the sheet that the power works on, when there is one."""
    step, tables = power.step(skill), force_tables()
    key = evident_option(power, step, subject) or use.options.get(skill)
    option = step.options.get(key or "")
    if option is None and (step.options or key):
        field, name = f"options.{skill}", ruleset.catalogue.force_skills[skill].name
        if not step.options:
            raise refuse("power-has-no-options", field, skill=name)
        raise refuse("power-option-needed", field, skill=name, choices=list(step.options))

    resistance = _resistance(step, use, subject if power.target != "self" else None)
    parts: list[_Part] = []
    opposition = resistance if isinstance(resistance, DiceCode) else None
    if resistance is None or step.resistance == "added":
        level = option.difficulty if option else step.difficulty
        named = ruleset.catalogue.difficulties.get(str(level))
        label = option.name if option else named.name if named else phrase("power-base")
        parts.append((label, ruleset.number(level)))
    # A bare resistance has no level, so it grows by as much as the easiest does.
    base = parts[0][1] if parts else ruleset.number("very-easy")
    parts.append((phrase("power-lure-refused"), power_difficulty(user, ruleset, base) - base))
    if isinstance(resistance, int):
        parts.append((phrase("power-resistance"), resistance))
    if option and option.adds_damage:
        if use.damage_total is None and use.damage_code is None:
            raise refuse("damage-needed", "damage_total")
        opposition = use.damage_code or opposition
        parts.append((phrase("power-damage"), use.damage_total or 0))
    if step.relationship:
        parts += _row(tables.relationships, use.relationship, "relationship")
    if step.proximity:
        parts += _row(tables.proximities, use.proximity, "proximity")
    parts.append((phrase("term-modifier"), use.difficulty_modifiers.get(skill, 0)))
    return PlannedRoll(
        skill=skill,
        option=key,
        difficulty=max(0, sum(amount for _, amount in parts)),
        opposition=opposition,
        reasons=[phrase("power-reason", label=label, amount=amount) for label, amount in parts if amount],
    )


def _resistance(step: PowerStep, use: UsePower, target: Sheet | None) -> DiceCode | int | None:
    if step.resistance == "none":
        return None
    if use.resistance_total is not None:
        return use.resistance_total
    if use.resistance_code is not None:
        return use.resistance_code
    if step.resistance != "always" and not use.resists:
        return None
    if target is None:
        raise refuse("power-resistance-needed", "resistance_total")
    control = target.force_skills.get("control")
    if step.control_only:
        return control
    return DiceCode(max(control.pips if control else 0, attribute_pips(target, "perception")))


def _row(table: dict[str, PowerModifier], key: str | None, field: str) -> list[_Part]:
    if key is None:
        return []
    if key not in table:
        raise refuse("power-row-unknown", field, choices=list(table))
    return [(table[key].name, table[key].modifier)]
