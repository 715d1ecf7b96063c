import pytest

from rules.saga.derive import derive
from tests.rules.saga.bench import Bench
from tests.rules.saga.force.adept import adept, use


def left(bench, hero):
    return {key: one.left for key, one in derive(hero.sheet, bench.ruleset).powers.items()}


def test_a_failure_spends_the_use_but_no_point():
    bench = Bench()
    jedi = adept(bench, "battle-strike", "battle-strike")
    assert use(bench, jedi, 14, force_point=True, unleash=True).effect is None
    assert left(bench, jedi) == {"battle-strike": 1}
    assert (jedi.sheet.force_points, jedi.sheet.destiny_points, jedi.sheet.effects) == (6, 3, {})
    use(bench, jedi, 15)
    assert bench.refused(jedi, "use-power", power="battle-strike") == ["saga-power-is-spent"]


def test_the_check_is_use_the_force_against_the_first_tier():
    bench = Bench()
    roll = bench.do(adept(bench, "battle-strike"), "use-power", 7, power="battle-strike").roll
    assert (roll.total, roll.difficulty, roll.success, roll.chance) == (15, 15, True, 0.7)


def test_a_natural_twenty_brings_the_whole_suite_back():
    bench = Bench()
    jedi = adept(bench, "surge", "mind-trick")
    use(bench, jedi, 12)
    bench.do(jedi, "use-power", 20, power="mind-trick")
    assert left(bench, jedi) == {"mind-trick": 1, "surge": 1}


@pytest.mark.parametrize(("command", "back"), [("rest", 1), ("end-encounter", 1), ("next-round", 0)])
def test_powers_come_back_out_of_combat(command, back):
    bench = Bench()
    jedi = adept(bench, "surge")
    use(bench, jedi, 12)
    bench.do(jedi if command == "rest" else None, command)
    assert left(bench, jedi) == {"surge": back}


def test_a_force_point_regains_one_use():
    bench = Bench()
    jedi = adept(bench, "surge", "surge")
    assert bench.refused(jedi, "regain-power", power="surge") == ["saga-power-is-not-spent"]
    use(bench, jedi, 12)
    use(bench, jedi, 12)
    bench.do(jedi, "regain-power", power="surge")
    assert (left(bench, jedi), jedi.sheet.force_points) == ({"surge": 1}, 5)


def test_a_force_die_lifts_the_tier_and_keeps_the_damage_dice():
    bench = Bench()
    jedi = adept(bench, "force-blast")
    first = use(bench, jedi, 19, 1, 2, 6, 4, 4, unleash=True)
    assert first.effect.damage.total == 6
    bench.do(jedi, "add-force-point", 1, roll=first.roll.id)
    assert any("18 damage (3d6: 1 2 6)" in line for line in bench.feed)
    assert (jedi.sheet.force_points, jedi.sheet.destiny_points) == (5, 2)


def test_the_last_force_point_cannot_pay_for_both_the_die_and_the_option():
    bench = Bench()
    jedi = adept(bench, "surge", force_points=1)
    roll = use(bench, jedi, 14, force_point=True).roll
    bench.do(jedi, "add-force-point", 1, roll=roll.id)
    assert (jedi.sheet.force_points, derive(jedi.sheet, bench.ruleset).speed) == (0, 10)


def test_a_dark_power_darkens_even_when_it_fails_and_takes_no_force_die():
    bench = Bench()
    jedi = adept(bench, "dark-rage")
    roll = use(bench, jedi, 14).roll
    assert jedi.sheet.dark_side_score == 1
    assert bench.refused(jedi, "add-force-point", roll=roll.id) == ["saga-force-point-barred"]


@pytest.mark.parametrize(("score", "barred"), [(0, False), (1, True)])
def test_a_light_power_takes_no_force_die_from_the_tainted(score, barred):
    bench = Bench()
    roll = use(bench, adept(bench, "sever-force", dark_side_score=score), 20).roll
    assert bench.rolls[roll.id].bars_force_point == barred


def test_a_lower_tier_can_be_chosen():
    bench = Bench()
    effect = use(bench, adept(bench, "force-grip"), 27, 3, 4, up_to=15).effect
    assert (effect.tier, effect.damage.total) == (15, 7)


def test_a_sustained_power_costs_no_use_and_lapses_when_a_turn_is_skipped():
    bench = Bench()
    jedi = adept(bench, "force-storm")
    use(bench, jedi, 20, 1, 1)
    bench.do(jedi, "end-turn")
    assert use(bench, jedi, 25, 2, 3, command="sustain-power").effect.damage.total == 5
    assert (jedi.sheet.spent_powers, jedi.sheet.dark_side_score) == ({"force-storm": 1}, 1)
    bench.do(jedi, "end-turn")
    bench.do(jedi, "end-turn")
    assert bench.refused(jedi, "sustain-power", power="force-storm") == ["saga-power-is-not-at-work"]


def test_a_failed_check_ends_a_sustained_power():
    bench = Bench()
    jedi = adept(bench, "force-storm")
    use(bench, jedi, 20, 1, 1)
    use(bench, jedi, 19, 1, 1, command="sustain-power")
    assert jedi.sheet.effects == {}


@pytest.mark.parametrize(("total", "holds"), [(21, True), (20, False)])
def test_concentration_needs_fifteen_plus_the_damage(total, holds):
    bench = Bench()
    jedi = adept(bench, "force-storm")
    use(bench, jedi, 20, 1, 1)
    use(bench, jedi, total, command="keep-concentration", damage=6)
    assert derive(jedi.sheet, bench.ruleset).powers["force-storm"].sustainable == holds


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"power": "nope"}, "not-in-catalogue"),
        ({"power": "rebuke"}, "saga-power-not-in-suite"),
        ({"power": "surge", "up_to": 5}, "saga-power-has-no-such-tier"),
        ({"power": "surge", "unleash": True}, "saga-power-has-no-unleashing"),
        ({"power": "surge", "force_point": True}, "saga-power-needs-force-point"),
        ({"power": "vital-transfer"}, "give-one-of"),
        (
            {"power": "move-object", "unleash": True, "destiny_point": True},
            "saga-power-needs-two-destiny-points",
        ),
    ],
)
def test_what_cannot_be_done_is_refused_before_any_die(body, code):
    bench = Bench()
    jedi = adept(bench, "surge", "vital-transfer", "move-object", force_points=0, destiny_points=1)
    assert bench.refused(jedi, "use-power", **body) == [code]
