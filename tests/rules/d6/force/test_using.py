import pytest

from tests.rules.d6.bench import JEDI, Bench
from tests.rules.d6.force.jedi import code, hit, master, use

MIND = {"options": {"control": "memory", "alter": "brief"}, "resistance_total": 9}


@pytest.fixture
def bench():
    return Bench(destiny=True)


def codes(result):
    return [str(roll.code) for roll in result.rolls]


def test_three_skills_in_one_round_each_lose_two_dice(bench):
    result = use(bench, master(bench), "affect-mind", 12, 9, 10, proximity="in-sight", **MIND)
    assert codes(result) == ["2D", "1D", "3D"]
    assert [roll.difficulty for roll in result.rolls] == [12, 9, 10]
    assert result.status == "success"


def test_one_skill_a_round_has_no_penalty(bench):
    jedi = master(bench)
    results = [use(bench, jedi, "affect-mind", 10, over_rounds=True, **MIND)]
    assert bench.refused(jedi, "use-power", power="magnify-senses") == ["power-under-way"]
    results += [bench.do(jedi, "continue-power", entered={"total": 10}) for _ in range(2)]
    assert [(*codes(one), one.status) for one in results] == [
        ("4D", "pending"),
        ("3D", "pending"),
        ("5D", "success"),
    ]
    assert bench.refused(jedi, "continue-power") == ["no-power-under-way"]


def test_a_failure_a_blow_or_giving_up_ends_a_power_under_way(bench):
    jedi = master(bench)
    assert use(bench, jedi, "affect-mind", 9, over_rounds=True, **MIND).status == "failure"
    for interrupt in (lambda: bench.do(jedi, "abandon-power"), lambda: hit(bench, jedi, 0)):
        use(bench, jedi, "affect-mind", 10, over_rounds=True, **MIND)
        interrupt()
        assert jedi.sheet.force.pending is None


def test_a_point_on_the_first_roll_saves_the_power(bench):
    jedi = master(bench)
    failed = use(bench, jedi, "lightsaber-combat", 13, 10)
    assert bench.refused(jedi, "use-power", power="lightsaber-combat") == ["power-barred"]
    bench.do(jedi, "add-character-point", 2, roll=failed.rolls[0].id, spent=0)
    assert jedi.sheet.force.is_on("lightsaber-combat")


def test_resistance_adds_to_the_weight_and_the_distance(bench):
    jedi, target = master(bench), bench.hero()
    choices = {"options": {"alter": "100-kg"}, "proximity": "in-sight", "difficulty_modifiers": {"alter": 5}}
    result = use(bench, jedi, "telekinesis", 30, dice=(2, 3, 4), target=target.id, resists=True, **choices)
    assert (result.rolls[0].difficulty, result.status) == (15 + 2 + 5 + 9, "failure")
    assert jedi.sheet.dark_side_points == 0


def test_resistance_replaces_the_difficulty_of_telepathy(bench):
    jedi = master(bench)
    assert use(bench, jedi, "receptive-telepathy", 9, relationship="friends").rolls[0].difficulty == 10
    resisted = use(bench, jedi, "receptive-telepathy", 9, relationship="friends", resistance_total=12)
    assert resisted.rolls[0].difficulty == 17


def test_a_power_kept_up_costs_a_die_until_a_stun(bench):
    jedi = master(bench)
    use(bench, jedi, "life-sense", 5, keep_up=True)
    hit(bench, jedi, -1)
    assert code(bench, jedi) == "3D"
    hit(bench, jedi, 0)
    assert jedi.sheet.force.active == {}


def test_a_dark_power_gives_its_point_even_when_it_fails(bench):
    jedi = master(bench)
    assert use(bench, jedi, "injure-kill", 3, resistance_total=12).status == "failure"
    use(bench, jedi, "telekinesis", 3, options={"alter": "1-kg"}, attack=True)
    assert sorted(check.total for check in jedi.sheet.dark_side_checks.values()) == [1, 2]


def test_the_lure_gives_dice_or_makes_the_power_a_level_harder(bench):
    jedi = master(bench, dark_side_points=2)
    taken, refused = (
        use(bench, jedi, "magnify-senses", 1, accept_lure=one).rolls[0] for one in (True, False)
    )
    assert [(str(one.code), one.difficulty) for one in (taken, refused)] == [("5D", 5), ("3D", 10)]


def test_a_force_point_doubles_every_roll_of_the_round(bench):
    jedi = master(bench)
    bench.do(jedi, "spend-force-point")
    assert codes(use(bench, jedi, "lightsaber-combat", 15, 10)) == ["6D", "4D"]
    assert jedi.sheet.turn.force_point is None


def test_a_destiny_point_doubles_one_power_over_all_its_rounds(bench):
    jedi = master(bench, destiny={"enhanced_power": True})
    assert codes(use(bench, jedi, "projective-telepathy", 9, over_rounds=True)) == ["8D"]
    assert codes(bench.do(jedi, "continue-power", entered={"total": 9})) == ["6D"]
    assert codes(use(bench, jedi, "magnify-senses", 9)) == ["3D"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({"power": "force-lightning"}, "no-such-power"),
        ({"power": "telekinesis"}, "power-option-needed"),
        ({"power": "magnify-senses", "options": {"sense": "far"}}, "power-has-no-options"),
        ({"power": "magnify-senses", "proximity": "near"}, "power-row-unknown"),
        ({"power": "magnify-senses", "keep_up": True}, "power-cannot-be-kept-up"),
        ({"power": "injure-kill"}, "power-resistance-needed"),
        ({"power": "control-pain"}, "power-has-no-use"),
        ({"power": "absorb-dissipate-energy", "options": {"control": "energy-attack"}}, "damage-needed"),
        ({"power": "lightsaber-combat", "entered": {"total": 9}}, "power-dice-by-skill"),
    ],
)
def test_an_incomplete_use_is_refused_with_its_cause(bench, body, reason):
    assert bench.refused(master(bench), "use-power", **body) == [reason]


def test_only_a_known_power_can_be_used(bench):
    assert bench.refused(bench.hero(JEDI), "use-power", power="magnify-senses") == ["power-not-learned"]
