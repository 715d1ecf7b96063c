import pytest

from tests.rules.d6.bench import JEDI, Bench


@pytest.fixture
def bench():
    return Bench(destiny=True)


def test_nothing_works_while_the_setting_is_off():
    bench = Bench()
    hero = bench.hero(destiny_points=1)
    assert bench.refused(hero, "set-destiny", text="Free Kessel") == ["destiny-is-off"]
    assert bench.refused(hero, "spend-destiny", use="miss") == ["destiny-is-off"]
    assert bench.refused(None, "end-adventure", heroes={hero.id: {"destiny_points": 1}}) == ["destiny-is-off"]


def test_only_the_first_destiny_brings_a_point(bench):
    hero = bench.hero()
    assert bench.refused(hero, "set-destiny", text="") == ["destiny-needs-text"]
    for text in ("Free Kessel", "", "Find her brother"):
        bench.do(hero, "set-destiny", text=text)
    assert (hero.sheet.destiny_points, hero.sheet.destiny.text) == (1, "Find her brother")


def test_a_point_awarded_at_the_end_of_an_adventure_needs_no_destiny_to_be_spent(bench):
    hero = bench.hero()
    assert bench.refused(hero, "spend-destiny", use="miss") == ["not-enough-destiny-points"]
    bench.do(None, "end-adventure", heroes={hero.id: {"destiny_points": 1}})
    bench.do(hero, "spend-destiny", use="miss")
    assert hero.sheet.destiny_points == 0


@pytest.mark.parametrize(("sensitive", "before", "after"), [(False, 1, 4), (False, 4, 5), (True, 4, 7)])
def test_three_force_points_within_the_cap(bench, sensitive, before, after):
    hero = bench.hero(destiny_points=1, force_points=before, force_sensitive=sensitive)
    bench.do(hero, "spend-destiny", use="force-points")
    assert hero.sheet.force_points == after


def test_a_point_is_not_wasted(bench):
    hero = bench.hero(destiny_points=3, force_points=5)
    assert bench.refused(hero, "spend-destiny", use="force-points") == ["force-points-full"]
    assert bench.refused(hero, "spend-destiny", use="enhance-power") == ["no-power-to-enhance"]
    bench.do(hero, "spend-destiny", use="critical")
    assert bench.refused(hero, "spend-destiny", use="critical") == ["destiny-already-waits"]


@pytest.mark.parametrize("use", ["miss", "initiative", "take-damage"])
def test_the_feed_says_what_is_left_to_the_table(bench, use):
    bench.do(bench.hero(destiny_points=1), "spend-destiny", use=use)
    assert "Noted only" in bench.feed[-1]


def test_a_secret_is_logged_with_its_text(bench):
    hero = bench.hero(JEDI, destiny_points=1)
    bench.do(hero, "spend-destiny", use="force-secret", text="I hold the ship in the air")
    assert "I hold the ship in the air" in bench.feed[-1]


def test_a_critical_turns_a_miss_into_one_doubled_damage_roll(bench):
    hero = bench.hero(destiny_points=1, gear={"gun": {"item": "blaster-pistol"}})
    missed = bench.do(hero, "attack", possession="gun", difficulty=20, entered={"total": 9})
    bench.do(hero, "spend-destiny", use="critical")
    assert str(bench.do(hero, "roll-damage", roll=missed.id, entered={"total": 20}).code) == "8D"
    assert str(bench.do(hero, "roll-damage", possession="gun", entered={"total": 20}).code) == "4D"
