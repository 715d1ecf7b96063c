import pytest

from rules.d6.gear.weapons import wielded
from tests.rules.d6.bench import Bench
from tests.rules.d6.force.jedi import code, hit, master, use

WOUNDED, INCAPACITATED, MORTAL, KILLED = 4, 9, 14, 16
MINUTES = 7


@pytest.fixture
def bench():
    return Bench()


@pytest.fixture
def jedi(bench):
    return master(bench, gear={"blade": {"item": "lightsaber"}})


@pytest.fixture
def friend(bench):
    return bench.hero()


def test_lightsaber_combat_adds_sense_to_the_skill_and_control_to_damage(bench, jedi):
    def damage():
        return str(next(wielded(jedi.sheet, bench.ruleset)).damage)

    use(bench, jedi, "lightsaber-combat", 15, 10)
    assert (code(bench, jedi, "lightsaber"), code(bench, jedi), damage()) == ("6D", "2D", "9D")
    bench.do(jedi, "set-lightsaber-damage", control="-2D")
    assert damage() == "3D"
    assert bench.refused(jedi, "set-lightsaber-damage", control="+4D+1") == ["more-than-control"]
    bench.do(jedi, "drop-power", power="lightsaber-combat")
    assert (code(bench, jedi, "lightsaber"), damage()) == ("5D", "5D")


def test_concentration_helps_one_action_and_a_force_point_doubles_it(bench, jedi):
    use(bench, jedi, "concentration", 10, options={"control": "calm"})
    bench.do(jedi, "spend-force-point")
    assert [code(bench, jedi), code(bench, jedi)] == ["14D", "4D"]


def test_concentration_is_lost_on_a_third_action_or_with_the_round(bench, jedi):
    use(bench, jedi, "concentration", 10, options={"control": "calm"})
    assert code(bench, jedi, actions=3) == "2D"
    use(bench, jedi, "concentration", 10, options={"control": "calm"})
    bench.do(None, "next-round")
    assert code(bench, jedi) == "4D"


def test_control_pain_lifts_wound_penalties_until_the_next_blow(bench, jedi):
    bench.do(jedi, "set-wound", wound="wounded-twice")
    assert use(bench, jedi, "control-pain", 5).status == "success"
    assert (code(bench, jedi), jedi.sheet.health.injury) == ("3D", "wounded-twice")
    hit(bench, jedi, 0)
    assert (code(bench, jedi), jedi.sheet.force.phase_of("control-pain")) == ("1D", "lapsed")


def test_remain_conscious_grants_one_action(bench, jedi):
    hit(bench, jedi, INCAPACITATED, MINUTES)
    assert use(bench, jedi, "remain-conscious", 15).rolls[0].difficulty == 15
    assert code(bench, jedi) == "4D"
    assert bench.refused(jedi, "roll", skill="dodge") == ["is-unconscious"]


def test_that_action_can_be_control_pain_to_stay_up(bench, jedi):
    hit(bench, jedi, INCAPACITATED, MINUTES)
    use(bench, jedi, "remain-conscious", 15)
    use(bench, jedi, "control-pain", 10)
    assert [code(bench, jedi), code(bench, jedi)] == ["3D", "3D"]


def test_resist_stun_ignores_stuns_and_softens_a_knockout_once(bench, jedi):
    use(bench, jedi, "resist-stun", 15)
    hit(bench, jedi, 3)
    assert jedi.sheet.health.stuns == 0
    hit(bench, jedi, INCAPACITATED, stun=True)
    assert (jedi.sheet.health.stuns, jedi.sheet.health.unconscious, jedi.sheet.force.active) == (1, False, {})


@pytest.mark.parametrize(
    ("margin", "dice", "difficulty"), [(INCAPACITATED, [MINUTES], 15), (MORTAL, [], 20), (KILLED, [], 30)]
)
def test_reduce_injury_trades_a_force_point_for_a_mere_wound(bench, jedi, margin, dice, difficulty):
    hit(bench, jedi, margin, *dice)
    assert use(bench, jedi, "reduce-injury", difficulty - 1).status == "failure"
    bench.do(None, "next-round")
    use(bench, jedi, "reduce-injury", difficulty)
    assert (jedi.sheet.health.injury, jedi.sheet.health.unconscious, jedi.sheet.force_points) == (
        "wounded",
        False,
        1,
    )


def test_reduce_injury_comes_too_late_after_the_next_round(bench, jedi):
    hit(bench, jedi, KILLED)
    bench.do(None, "next-round")
    bench.do(None, "next-round")
    assert bench.refused(jedi, "use-power", power="reduce-injury") == ["wound-too-old-to-reduce"]


def test_healing_is_accelerated_once_a_day(bench, jedi, friend):
    for hero in (jedi, friend):
        hit(bench, hero, WOUNDED)
    use(bench, jedi, "accelerate-healing", 10)
    use(bench, jedi, "accelerate-anothers-healing", 5, 5, target=friend.id)
    assert [hero.sheet.care.accelerated_rolls for hero in (jedi, friend)] == [2, 2]
    assert bench.refused(jedi, "use-power", power="accelerate-healing") == ["healing-already-tried"]


def test_emptiness_leaves_a_bonus_for_as_long_as_it_lasted(bench):
    jedi = master(bench, dark_side_points=1, temptation={"accepts_lure": True})
    use(bench, jedi, "emptiness", 15)
    assert bench.refused(jedi, "roll", skill="dodge") == ["is-in-a-trance"]
    assert bench.refused(jedi, "drop-power", power="emptiness", by_gm=False) == ["emptiness-needs-a-roll"]
    bench.do(None, "pass-time", days=1)
    assert [use(bench, jedi, "emptiness", total).status for total in (19, 20)] == ["failure", "success"]
    totals = []
    for _ in range(3):
        totals.append(use(bench, jedi, "magnify-senses", 10).rolls[0].total)
        bench.do(None, "pass-time", days=1)
    assert totals == [15, 15, 10]


def test_emptiness_is_closed_to_the_turned(bench):
    assert bench.refused(master(bench, turned=True), "use-power", power="emptiness") == [
        "power-closed-to-the-turned"
    ]


def test_a_hibernation_trance_stops_all_action_until_it_is_ended(bench, jedi, friend):
    power = "place-another-in-hibernation-trance"
    use(bench, jedi, power, 5, 5, target=friend.id)
    assert bench.refused(friend, "roll", skill="dodge") == ["is-in-a-trance"]
    assert use(bench, jedi, power, 5, 15, target=friend.id).rolls[1].difficulty == 15
    assert code(bench, friend) == "4D+1"
    use(bench, jedi, "hibernation-trance", 20)
    assert bench.refused(jedi, "use-power", power="magnify-senses") == ["is-in-a-trance"]


def test_transfer_force_sustains_the_dying_and_its_point_always_returns(bench, jedi, friend):
    hit(bench, friend, MORTAL)
    use(bench, jedi, "transfer-force", 10, 15, target=friend.id)
    assert (friend.sheet.health.dying, friend.sheet.health.recovery.sustained_days) == (False, 42)
    assert jedi.sheet.force_points == 1
    bench.do(jedi, "judge-force-point", point=next(iter(jedi.sheet.spent_force_points)), verdict="ordinary")
    assert jedi.sheet.force_points == 2


def test_injure_kill_wounds_by_its_margin_over_perception(bench, jedi, friend):
    result = use(bench, jedi, "injure-kill", 12, dice=(2, 3, 4), target=friend.id)
    assert friend.sheet.health.wound == "stunned"
    bench.do(jedi, "add-character-point", 1, roll=result.rolls[0].id, spent=0)
    assert (friend.sheet.health.wound, friend.sheet.health.stuns, jedi.sheet.dark_side_points) == (
        "wounded",
        0,
        1,
    )


def test_anothers_pain_is_controlled_at_no_upkeep(bench, jedi, friend):
    hit(bench, friend, WOUNDED)
    assert use(bench, jedi, "control-anothers-pain", 5, 10, target=friend.id).status == "success"
    assert (code(bench, friend), code(bench, jedi)) == ("4D+1", "4D")


def test_another_returns_to_consciousness_for_one_action(bench, jedi, friend):
    hit(bench, friend, MORTAL)
    assert (
        use(bench, jedi, "return-another-to-consciousness", 10, 20, target=friend.id).rolls[1].difficulty
        == 20
    )
    assert code(bench, friend) == "4D+1"
    assert bench.refused(friend, "roll", skill="dodge") == ["is-unconscious"]


def test_absorbing_a_bolt_is_moderate_plus_its_damage(bench, jedi):
    result = use(
        bench, jedi, "absorb-dissipate-energy", 27, options={"control": "energy-attack"}, damage_total=12
    )
    assert (result.rolls[0].difficulty, result.status) == (27, "success")
