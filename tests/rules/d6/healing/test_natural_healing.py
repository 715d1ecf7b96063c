import pytest

from rules.d6.healing.boons import accelerated, sustained
from rules.d6.healing.outlook import healing_view


def rest(bench, days):
    bench.do(None, "pass-time", days=days)


@pytest.mark.parametrize(
    ("injury", "days", "worse", "same", "better"),
    [
        ("wounded", 3, "wounded-twice", (5, 6), "unhurt"),
        ("wounded-twice", 3, "incapacitated", (5, 6), "wounded"),
        ("incapacitated", 14, "mortally-wounded", (7, 8), "wounded-twice"),
        ("mortally-wounded", 35, "dead", (7, 8), "incapacitated"),
    ],
)
def test_each_wound_has_its_rest_and_its_three_results(bench, patient, injury, days, worse, same, better):
    results = {1: worse, 2: worse, same[0] - 1: worse, same[0]: injury, same[1]: injury, same[1] + 1: better}
    heroes = {total: patient(injury, recovery={"spared": True}) for total in results}
    rest(bench, days - 1)
    assert bench.refused(heroes[1], "heal-naturally") == ["needs-more-rest"]
    rest(bench, 1)
    for total, hero in heroes.items():
        minutes = [4] if results[total] == worse == "incapacitated" else []
        roll = bench.do(hero, "heal-naturally", *minutes, entered={"total": total})
        assert (str(roll.code), hero.sheet.health.injury) == ("3D", results[total])
        assert hero.sheet.health.recovery.days_rested == 0


@pytest.mark.parametrize(
    ("days", "active", "code"), [(5, False, "3D"), (6, False, "4D"), (3, True, "2D"), (6, True, "2D")]
)
def test_activity_takes_a_die_and_double_rest_gives_one(bench, patient, days, active, code):
    hero = patient("wounded")
    rest(bench, days)
    assert str(bench.do(hero, "heal-naturally", active=active, entered={"total": 5}).code) == code


def test_a_new_wound_starts_the_rest_again(bench, patient):
    hero = patient("wounded")
    rest(bench, 3)
    bench.do(hero, "take-damage", damage_total=14, resistance_total=10)
    assert bench.refused(hero, "heal-naturally") == ["needs-more-rest"]


@pytest.mark.parametrize(("injury", "code"), [("unhurt", "no-wound-to-heal"), ("dead", "is-dead")])
def test_only_a_wound_heals(bench, patient, injury, code):
    hero = patient(injury)
    rest(bench, 40)
    assert bench.refused(hero, "heal-naturally") == [code]


def test_a_character_point_takes_back_a_death(bench, patient):
    hero = patient("mortally-wounded", stabilized=True, recovery={"spared": True})
    rest(bench, 35)
    roll = bench.do(hero, "heal-naturally", 2, 2, 2)
    assert hero.sheet.health.injury == "dead"
    bench.do(hero, "add-character-point", 3, roll=roll.id, spent=0)
    assert hero.sheet.health.injury == "incapacitated"


def test_accelerated_healing_gives_two_rolls_at_plus_two_once_a_day(bench, patient):
    hero = patient("wounded-twice")
    hero.sheet = accelerated(hero.sheet)
    assert bench.do(hero, "heal-naturally", 2, 2, 1).total == 7
    assert bench.do(hero, "heal-naturally", 2, 1, 1).total == 6
    hero.sheet = accelerated(hero.sheet)
    assert (hero.sheet.health.injury, bench.refused(hero, "heal-naturally")) == (
        "wounded",
        ["needs-more-rest"],
    )
    rest(bench, 1)
    assert accelerated(hero.sheet).care.accelerated_rolls == 2


@pytest.mark.parametrize("stabilized", [False, True])
@pytest.mark.parametrize("survives", [False, True])
def test_days_without_care_are_put_to_the_gm(bench, patient, stabilized, survives):
    hero = patient("mortally-wounded", stabilized=stabilized)
    rest(bench, 35)
    assert (hero.sheet.health.injury, healing_view(hero.sheet).untended) == ("mortally-wounded", True)
    assert bench.refused(hero, "heal-naturally") == ["survival-undecided"]
    bench.do(hero, "decide-survival", survives=survives)
    rest(bench, 1)
    view = healing_view(hero.sheet)
    assert hero.sheet.health.injury == ("mortally-wounded" if survives else "dead")
    assert (view.untended, view.roll_due) == (False, "rested" if survives else None)


def test_transfer_force_sustains_a_life_for_six_weeks(bench, patient):
    hero = patient("mortally-wounded")
    hero.sheet = sustained(hero.sheet)
    assert not hero.sheet.health.dying
    rest(bench, 42)
    assert healing_view(hero.sheet).roll_due == "rested"
    rest(bench, 1)
    assert healing_view(hero.sheet).untended
