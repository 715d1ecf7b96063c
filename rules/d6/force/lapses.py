"""How powers end by themselves: with an action, a blow, a round or a day."""

from rules.core.phrases import Text
from rules.d6.force.state import ActivePower, ForceState
from rules.d6.force.terms import TRANCES
from rules.d6.play import Hero, Play

# Reduce Injury works in the round of the wound and in the next.
TOO_OLD_TO_REDUCE = 2
_FOR_ONE_ACTION = ("concentration", "remain-conscious")


def after_action(hero: Hero) -> None:
    if (force := hero.sheet.force.without(*_FOR_ONE_ACTION)) is not hero.sheet.force:
        hero.update(force=force)


def after_harm(play: Play, hero: Hero) -> list[Text]:
    """Being stunned or worse ends whatever took an effort. Returns the names of what ended."""
    force, dead = hero.sheet.force, hero.sheet.health.injury == "dead"
    fragile = (*_FOR_ONE_ACTION, "control-pain")
    broken = [
        key
        for key, one in force.active.items()
        if one.phase == "on" and (dead or one.upkeep or key in fragile)
    ]
    after = force.without(*broken).but(pending=None, wound_age=0)
    if "control-pain" in broken and "control-pain" in hero.sheet.powers and not dead:
        after = after.having("control-pain", ActivePower(phase="lapsed"))
    hero.update(force=after)
    lost = dict.fromkeys([*broken, *([force.pending.power] if force.pending else [])])
    return [play.ruleset.catalogue.powers[key].name for key in lost]


def after_death(hero: Hero) -> None:
    """From an old wound, which it is too late to reduce."""
    hero.update(force=ForceState(wound_age=TOO_OLD_TO_REDUCE))


def after_round(hero: Hero) -> None:
    _keep(hero, hero.sheet.force.without("concentration"), rounds=1)


def after_days(hero: Hero, today: int) -> None:
    """Only a trance outlasts the day, and its afterglow for as many days as it lasted."""
    force = hero.sheet.force
    lasting = {
        key: one
        for key, one in force.active.items()
        if key in TRANCES and (one.phase == "on" or one.day >= today)
    }
    _keep(hero, force.but(active=lasting, pending=None), rounds=TOO_OLD_TO_REDUCE)


def _keep(hero: Hero, force: ForceState, rounds: int) -> None:
    if hero.sheet.health.at_least("incapacitated"):
        force = force.but(wound_age=min(TOO_OLD_TO_REDUCE, force.wound_age + rounds))
    if force != hero.sheet.force:
        hero.update(force=force)
