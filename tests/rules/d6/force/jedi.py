"""A Jedi who knows every power, and short ways to use one."""

from rules.d6.catalogue import catalogue
from tests.rules.d6.bench import JEDI


def master(bench, **changes):
    """Control 4D, Sense 3D, Alter 5D, Lightsaber 5D, Dodge 4D, Strength 2D."""
    sheet = {
        "force_skills": {"control": "4D", "sense": "3D", "alter": "5D"},
        "powers": dict.fromkeys(catalogue().powers, True),
        "force_points": 2,
    }
    return bench.hero(JEDI, "Ysane", **sheet | changes)


def use(bench, hero, power, *totals, dice=(), **body):
    """With real dice: one total for each of the power's skills, in order."""
    skills = catalogue().powers[power].skills
    entered = {skill: {"total": total} for skill, total in zip(skills, totals, strict=False)}
    return bench.do(hero, "use-power", *dice, power=power, entered_by_skill=entered, **body)


def hit(bench, hero, margin, *dice, **body):
    return bench.do(hero, "take-damage", *dice, damage_total=10 + margin, resistance_total=10, **body)


def code(bench, hero, skill="dodge", **body):
    return str(bench.do(hero, "roll", skill=skill, entered={"total": 10}, **body).code)
