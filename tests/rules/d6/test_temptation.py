import pytest

from rules.d6.temptation.terms import power_difficulty
from tests.rules.d6.bench import JEDI, SMUGGLER, Bench


@pytest.fixture
def bench():
    return Bench()


def code_of(bench, hero, **trait):
    return str(bench.do(hero, "roll", entered={"total": 10}, **trait).code)


def call(bench, hero, total, **body):
    return bench.do(hero, "call-on-dark-side", entered={"total": total}, **body)


def test_the_lure_adds_a_die_a_point_to_force_skills_once_accepted_and_until_turned(bench):
    hero = bench.hero(JEDI, dark_side_points=2)
    assert code_of(bench, hero, skill="sense") == "1D"
    bench.do(hero, "set-lure", accepted=True)
    assert (code_of(bench, hero, skill="sense"), code_of(bench, hero, skill="dodge")) == ("3D", "4D")
    hero.update(turned=True)
    assert code_of(bench, hero, skill="sense") == "1D"


@pytest.mark.parametrize(("number", "harder"), [(5, 10), (12, 20), (20, 30), (30, 31), (31, 41)])
def test_refusing_makes_a_power_a_level_harder(bench, number, harder):
    sheet = bench.hero(JEDI, dark_side_points=1).sheet
    assert power_difficulty(sheet, bench.ruleset, number) == harder
    for spared in ({"dark_side_points": 0}, {"turned": True}, {"temptation": {"accepts_lure": True}}):
        assert power_difficulty(sheet.but(**spared), bench.ruleset, number) == number


@pytest.mark.parametrize(
    ("build", "harm", "difficulty"),
    [(JEDI, True, 10), (JEDI, False, 20), (SMUGGLER, True, 15), (SMUGGLER, False, 30)],
)
def test_each_call_of_an_adventure_is_three_harder(bench, build, harm, difficulty):
    hero = bench.hero(build)
    seen = [call(bench, hero, 40, means_harm=harm).difficulty for _ in range(2)]
    bench.do(None, "end-adventure")
    seen.append(call(bench, hero, 40, means_harm=harm).difficulty)
    assert seen == [difficulty, difficulty + 3, difficulty]
    assert (hero.sheet.dark_side_points, len(hero.sheet.dark_side_checks)) == (3, 3)


def test_a_call_that_succeeds_doubles_the_next_roll_and_takes_no_character_point(bench):
    hero = bench.hero()
    made = call(bench, hero, 30)
    assert (made.point_limit, hero.sheet.force_points, hero.sheet.spent_force_points) == (0, 1, {})
    assert [code_of(bench, hero, attribute="strength") for _ in range(2)] == ["6D", "3D"]


def test_its_force_point_goes_on_top_of_another(bench):
    hero = bench.hero()
    bench.do(hero, "spend-force-point")
    assert str(call(bench, hero, 30).code) == "3D"
    assert [code_of(bench, hero, attribute="strength") for _ in range(2)] == ["9D", "3D"]
    assert hero.sheet.turn.further_force_points == 0


def test_a_wild_one_can_turn_the_answer_into_a_debt(bench):
    hero = bench.hero(JEDI)
    made = bench.do(hero, "call-on-dark-side", 1, 6, 5, means_harm=True)
    bench.do(None, "choose-wild-one", roll=made.id, effect="drop")
    assert (hero.sheet.turn.force_point, len(hero.sheet.temptation.tolls)) == (None, 1)
    assert hero.sheet.dark_side_points == 1


def test_a_failed_call_costs_a_die_of_character_points(bench):
    hero = bench.hero()
    call(bench, hero, 29)
    assert bench.refused(hero, "call-on-dark-side") == ["toll-first"]
    bench.do(hero, "pay-dark-side", 4)
    assert hero.sheet.character_points == 1
    assert bench.refused(hero, "pay-dark-side") == ["no-toll"]


def test_without_the_points_it_takes_a_die_and_the_price_is_not_rolled_again(bench):
    hero = bench.hero()
    call(bench, hero, 5)
    bench.do(hero, "pay-dark-side", 6)
    assert bench.refused(hero, "pay-dark-side") == ["not-enough-character-points"]
    bench.do(hero, "pay-dark-side", attribute="dexterity")
    assert (hero.sheet.character_points, code_of(bench, hero, skill="blaster")) == (5, "4D+1")


def test_reaching_no_dice_kills(bench):
    hero = bench.hero(JEDI)
    call(bench, hero, 5)
    bench.do(hero, "pay-dark-side", skill="alter")
    assert hero.sheet.health.injury == "dead"


def test_atonement_counts_adventures_played_without_a_new_point(bench):
    hero = bench.hero(dark_side_points=1)
    bench.do(hero, "set-atonement")
    bench.do(None, "end-adventure")
    bench.do(None, "end-adventure", heroes={hero.id: {"absent": True}})
    assert hero.sheet.temptation.good_adventures == 1
    bench.do(hero, "gain-dark-side-point")
    bench.do(hero, "dark-side-check", 6)
    bench.do(None, "end-adventure")
    assert hero.sheet.temptation.good_adventures == 0
    bench.do(None, "end-adventure")
    bench.do(hero, "atone")
    assert (hero.sheet.temptation.atoning, hero.sheet.temptation.good_adventures) == (True, 0)
    bench.do(hero, "atone")
    assert not hero.sheet.temptation.atoning


def test_returning_costs_every_point_and_leaves_five_dark_ones(bench):
    assert bench.refused(bench.hero(), "return-to-light") == ["not-turned"]
    assert bench.refused(bench.hero(turned=True, force_points=0), "return-to-light") == [
        "return-needs-force-point"
    ]
    hero = bench.hero(JEDI, turned=True, dark_side_points=9)
    bench.do(hero, "spend-force-point")
    bench.do(hero, "return-to-light")
    sheet = hero.sheet
    assert (sheet.turned, sheet.character_points, sheet.force_points, sheet.dark_side_points) == (
        False,
        0,
        0,
        5,
    )
    assert not sheet.spent_force_points


def test_both_points_carry_over_to_the_damage_of_a_blow(bench):
    hero = bench.hero()
    bench.do(hero, "spend-force-point")
    call(bench, hero, 30)
    blow = bench.do(hero, "attack", entered={"total": 30})
    assert str(bench.do(hero, "roll-damage", roll=blow.id, entered={"total": 30}).code) == "9D"
