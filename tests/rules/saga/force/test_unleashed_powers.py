import pytest

from rules.systems import PHRASEBOOK
from tests.rules.saga.bench import Bench, scores
from tests.rules.saga.force.adept import adept, arms, use


def unleash(bench, power, total, *faces, profile=None, **body):
    jedi = adept(bench, power, power, profile=profile)
    effect = use(bench, jedi, total, *faces, unleash=True, **body).effect
    assert jedi.sheet.destiny_points == 2
    return jedi, effect


def test_unleashing_names_all_that_is_missing():
    bench = Bench()
    jedi = adept(bench, "force-blast", unleashed=False, destiny="", destiny_points=0)
    assert bench.refused(jedi, "use-power", power="force-blast", unleash=True) == [
        "saga-needs-unleashed",
        "saga-needs-destiny",
        "saga-needs-destiny-point",
    ]


@pytest.mark.parametrize(("text", "flag"), [("table", "two-steps-down"), ("book", "two-steps-down-in-melee")])
def test_battle_strike_costs_its_target_two_steps(text, flag):
    jedi, _ = unleash(Bench(rules_text=text), "battle-strike", 15)
    (effect,) = jedi.sheet.effects.values()
    assert (effect.lasts, effect.flags) == ("next-attack", [flag])
    assert "2 steps down" in effect.note.en


def test_corruption_lingers_five_rounds_instead_of_one():
    bench = Bench()
    jedi, effect = unleash(bench, "corruption", 20, *[3] * 5, against=18)
    assert (effect.damage.total, effect.lingering_damage, effect.lingering_rounds) == (9, 4, 5)
    assert use(bench, jedi, 20, *[3] * 5, against=18).effect.lingering_rounds == 1


@pytest.mark.parametrize(("text", "pistol"), [("table", (10, "3d6+11")), ("book", (0, "3d6+1"))])
def test_dark_rage_gives_ten_for_the_whole_fight(text, pistol):
    bench = Bench(rules_text=text)
    jedi, _ = unleash(bench, "dark-rage", 15)
    use(bench, jedi, 25)
    assert arms(bench, jedi) == (14, "2d8+12")
    bench.do(jedi, "end-turn")
    assert (arms(bench, jedi), arms(bench, jedi, "blaster-pistol")) == ((14, "2d8+12"), pistol)
    bench.do(None, "end-encounter")
    assert arms(bench, jedi) == (4, "2d8+2")


def test_force_blast_deals_double():
    assert unleash(Bench(), "force-blast", 20, 1, 2, 3, 6, 6)[1].damage.total == 12


def test_force_grip_is_held_with_no_action_for_half_the_charisma_modifier():
    bench = Bench()
    jedi, effect = unleash(
        bench, "force-grip", 15, *[1] * 6, profile={"abilities": scores("12 14 12 8 14 18")}
    )
    assert effect.free_rounds == 2
    for _ in range(3):
        bench.do(jedi, "end-turn")
        use(bench, jedi, 15, *[1] * 6, command="sustain-power")
    assert ["no action" in line for line in bench.feed if "sustains" in line] == [True, True, False]


def test_force_grip_lasts_at_least_a_round_only_by_the_book():
    bench, plain = Bench(), {"abilities": scores("12 14 12 8 14 12")}
    refusal = bench.refused(
        adept(bench, "force-grip", profile=plain), "use-power", power="force-grip", unleash=True
    )
    assert refusal == ["saga-power-would-last-no-round"]
    assert unleash(Bench(rules_text="book"), "force-grip", 15, *[1] * 6, profile=plain)[1].free_rounds == 1


def test_force_lightning_fills_a_cone():
    bench = Bench()
    used = use(bench, adept(bench, "force-lightning"), 18, *[2] * 8, unleash=True)
    assert used.effect.damage.total == 16
    assert "every target in a cone of 6 squares" in PHRASEBOOK.word(used.roll.outcome.text, "en")


def test_force_storm_burns_those_adjacent_for_as_long_as_it_lasts():
    bench = Bench()
    jedi, effect = unleash(bench, "force-storm", 20, *[3] * 8, 1, 1)
    assert (effect.aura.code, effect.aura.total, effect.damage.total) == ("8d6", 24, 2)
    for _ in range(2):
        bench.do(jedi, "end-turn")
        assert use(bench, jedi, 20, *[2] * 10, command="sustain-power").effect.aura.total == 16
    assert jedi.sheet.destiny_points == 2


def test_force_thrust_ignores_size_and_hurls_twice_as_far():
    _, effect = unleash(Bench(), "force-thrust", 22, against=12, target_size="colossal")
    assert (effect.pushed, effect.collision) == (6, "6d6")


def test_move_object_deals_double():
    assert unleash(Bench(), "move-object", 20, *[2] * 10)[1].damage.total == 16


@pytest.mark.parametrize(
    ("text", "size", "pushed"),
    [("table", "huge", 4), ("table", "small", 4), ("book", "huge", 4), ("book", "small", 6)],
)
def test_repulse_ignores_size_and_hurls_twice_as_far(text, size, pushed):
    _, effect = unleash(Bench(rules_text=text), "repulse", 17, against=12, target_size=size)
    assert (effect.pushed, effect.collision) == (pushed, f"{pushed}d6")
