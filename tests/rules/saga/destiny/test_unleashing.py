"""The soldier attacks at +5, for 3d8+1 with a rifle and 1d4+3 with a knife. Reflex 16, Fortitude 17."""

import pytest

from rules.saga import defenses
from rules.saga.destiny.offers import unleashed_offers
from rules.saga.figures import Figures
from tests.rules.saga.bench import KNIGHT, SOLDIER, Bench, picks

RIFLE, KNIFE = "blaster-rifle", "knife"


@pytest.fixture
def bench():
    return Bench()


def destined(bench, feats=(), talents=(), species="human", profile=SOLDIER, **changes):
    more = {"feats": profile["feats"] + picks("unleashed", *feats), "talents": picks(*talents)}
    return bench.hero(profile | more | {"species": species}, **changes)


def figures(bench, hero):
    return Figures(hero.sheet, bench.ruleset)


def attack(bench, hero, item, face=10):
    possession = next(key for key, one in hero.sheet.gear.items() if one.item == item)
    return bench.do(hero, "attack", face, possession=possession)


def numbers(bench, hero, item):
    roll = attack(bench, hero, item)
    return roll.bonus, roll.damage


def reflex(bench, hero):
    return defenses.reflex(figures(bench, hero)).total


def test_each_missing_condition_is_named(bench):
    hero = bench.hero(destiny="", destiny_points=0)
    assert bench.refused(hero, "unleash", ability="battle-meditation") == [
        "saga-needs-unleashed",
        "saga-unleash-needs-sensitivity",
        "saga-needs-destiny",
        "saga-needs-destiny-point",
        "saga-ability-needs",
    ]


def test_nothing_is_unleashed_where_destiny_is_off():
    bench = Bench(destiny=False)
    assert bench.refused(destined(bench), "unleash", ability="charge") == ["destiny-is-off"]


def test_only_charge_and_firepower_of_the_25_need_nothing_of_their_own(bench):
    offers = unleashed_offers(figures(bench, destined(bench)))
    assert len(offers) == 25
    assert {offer.key for offer in offers if not offer.missing} == {"charge", "firepower"}


def test_a_power_is_unleashed_as_it_is_used(bench):
    assert bench.refused(destined(bench), "unleash", ability="repulse") == ["saga-unleash-with-the-power"]


def test_a_point_is_not_spent_on_what_is_under_way(bench):
    hero = destined(bench)
    bench.do(hero, "unleash", ability="charge")
    assert bench.refused(hero, "unleash", ability="charge") == ["saga-ability-under-way"]
    assert hero.sheet.destiny_points == 2


def test_bantha_rush_pushes_five_squares_further_and_knocks_down(bench):
    hero = destined(bench, ["bantha-rush"])
    bench.do(hero, "unleash", ability="bantha-rush")
    assert "6 squares in all and falls prone" in bench.feed[-1]
    assert (hero.sheet.destiny_points, hero.sheet.effects) == (2, {})


def test_charge_gives_five_on_every_attack_and_costs_two_reflex_until_the_next_turn(bench):
    hero = destined(bench)
    bench.do(hero, "activate", ability="charge")
    bench.do(hero, "unleash", ability="charge")
    assert [attack(bench, hero, KNIFE).bonus for _ in range(2)] == [10, 10]
    assert reflex(bench, hero) == 14
    bench.do(hero, "end-turn")
    assert (attack(bench, hero, KNIFE).bonus, reflex(bench, hero)) == (5, 16)


def test_cleave_strikes_every_opponent_around(bench):
    hero = destined(bench, ["cleave"])
    bench.do(hero, "unleash", ability="cleave")
    assert "each opponent within reach" in bench.feed[-1]
    assert hero.sheet.destiny_points == 2


@pytest.mark.parametrize(
    ("talent", "flag"),
    [
        ("devastating-attack:rifles", "exceeds-threshold"),
        ("keen-shot", "ignores-cover"),
        ("penetrating-attack:rifles", "ignores-reduction"),
    ],
)
def test_these_mark_every_attack_until_the_next_turn(bench, talent, flag):
    hero = destined(bench, talents=[talent])
    bench.do(hero, "unleash", ability=talent.partition(":")[0])
    for roll in (attack(bench, hero, RIFLE), attack(bench, hero, RIFLE)):
        assert flag in roll.flags
        assert roll.notes
    bench.do(hero, "end-turn")
    assert flag not in attack(bench, hero, RIFLE).flags


@pytest.mark.parametrize(
    ("rules_text", "command", "bonus"),
    [("table", "activate", 5), ("table", "unleash", 25), ("book", "unleash", 20)],
)
def test_extreme_effort_waits_for_one_strength_check(rules_text, command, bonus):
    bench = Bench(rules_text=rules_text)
    hero = destined(bench, talents=["extreme-effort"])
    bench.do(hero, command, ability="extreme-effort")
    assert bench.do(hero, "roll", 10, ability="dex").bonus == 2
    assert bench.do(hero, "roll", 10, ability="str", circumstances=["extreme-effort"]).bonus == 2 + bonus
    assert bench.do(hero, "roll", 10, ability="str").bonus == 2


def test_firepower_is_one_shot_at_five_targets(bench):
    hero = destined(bench)
    bench.do(hero, "unleash", ability="firepower")
    assert "five-targets" in attack(bench, hero, RIFLE).flags
    assert hero.sheet.effects == {}


def test_ignite_fervor_gives_each_ally_their_own_level_in_damage(bench):
    hero = destined(bench, talents=["ignite-fervor"])
    ally, veteran = bench.hero(name="Dara"), bench.hero(SOLDIER | {"class_levels": {"soldier": 6}}, "Rook")
    both = {"ability": "ignite-fervor", "allies": [ally.id, veteran.id]}
    assert bench.refused(hero, "activate", **both) == ["saga-choose-one-ally"]
    bench.do(hero, "unleash", **both)
    assert [attack(bench, one, RIFLE).damage for one in (hero, ally, veteran, ally)] == [
        "3d8+1",
        "3d8+4",
        "3d8+9",
        "3d8+1",
    ]


def test_mighty_swing_adds_five_to_the_blow_and_to_the_trip_after_it(bench):
    hero = destined(bench, ["mighty-swing"])
    bench.do(hero, "activate", ability="mighty-swing")
    assert numbers(bench, hero, KNIFE) == (5, "2d4+3")
    bench.do(hero, "unleash", ability="mighty-swing")
    assert numbers(bench, hero, KNIFE) == (10, "2d4+8")
    assert bench.do(hero, "roll", 10, grapple=True).bonus == 10
    assert numbers(bench, hero, KNIFE) == (5, "1d4+3")


@pytest.mark.parametrize(("rules_text", "rifle"), [("table", (15, "3d8+11")), ("book", (5, "3d8+1"))])
def test_rage_gives_ten_then_costs_two_steps_until_twenty_minutes_of_rest(rules_text, rifle):
    bench = Bench(rules_text=rules_text)
    hero = destined(bench, species="wookiee")
    bench.do(hero, "unleash", ability="rage")
    assert (numbers(bench, hero, KNIFE), numbers(bench, hero, RIFLE)) == ((15, "1d4+13"), rifle)
    for _ in range(5 + 2):
        assert defenses.fortitude(figures(bench, hero)).total == 22
        bench.do(hero, "end-turn")
    assert hero.sheet.health.steps == 2
    bench.do(hero, "rest", minutes=19)
    assert hero.sheet.health.steps == 2
    bench.do(hero, "rest", minutes=1)
    assert hero.sheet.health.steps == 0
    assert bench.refused(hero, "activate", ability="rage") == ["saga-ability-used-today"]


def test_a_rage_can_be_unleashed_only_as_it_begins(bench):
    early, late = destined(bench, species="wookiee"), destined(bench, species="wookiee")
    for hero in (early, late):
        bench.do(hero, "activate", ability="rage")
    bench.do(early, "unleash", ability="rage")
    assert (attack(bench, early, KNIFE).bonus, early.sheet.health.steps) == (15, 0)
    bench.do(late, "end-turn")
    assert bench.refused(late, "unleash", ability="rage") == ["saga-ability-used-today"]
    assert numbers(bench, late, KNIFE) == (7, "1d4+5")


def test_rage_is_for_a_species_that_has_it(bench):
    assert bench.refused(destined(bench), "activate", ability="rage") == ["saga-needs-trait"]


def test_skirmisher_is_a_critical_hit_with_the_squares_moved_in_damage(bench):
    hero = destined(bench, talents=["skirmisher"])
    assert bench.refused(hero, "unleash", ability="skirmisher") == ["saga-squares-needed"]
    bench.do(hero, "unleash", ability="skirmisher", squares=6)
    roll = attack(bench, hero, RIFLE, face=2)
    assert (roll.bonus, roll.critical) == (6, True)
    assert bench.do(hero, "roll-damage", 1, 2, 3, roll=roll.id).total == 2 * (6 + 1 + 6)


def test_sneak_attack_adds_five_and_five_dice_to_its_own(bench):
    hero = destined(bench, talents=["sneak-attack"])
    bench.do(hero, "unleash", ability="sneak-attack")
    assert numbers(bench, hero, RIFLE) == (10, "3d8+6d6+1")
    assert numbers(bench, hero, RIFLE) == (5, "3d8+1")


def test_whirlwind_attack_adds_five_and_knocks_down(bench):
    hero = destined(bench, ["whirlwind-attack"])
    bench.do(hero, "unleash", ability="whirlwind-attack")
    roll = attack(bench, hero, KNIFE)
    assert (roll.bonus, "knocks-prone" in roll.flags) == (10, True)


@pytest.mark.parametrize("meditates_first", [False, True])
def test_battle_meditation_reaches_the_star_system_for_one_force_point(bench, meditates_first):
    jedi, ally = destined(bench, talents=["battle-meditation"], profile=KNIGHT), bench.hero(name="Dara")
    if meditates_first:
        bench.do(jedi, "activate", ability="battle-meditation", allies=[ally.id])
    bench.do(jedi, "unleash", ability="battle-meditation", allies=[ally.id])
    assert (jedi.sheet.force_points, jedi.sheet.destiny_points) == (5, 2)
    bench.do(ally, "end-turn")
    roll = attack(bench, ally, RIFLE)
    assert (roll.bonus, "whole-star-system" in roll.flags) == (6, True)
    assert attack(bench, jedi, "lightsaber").bonus == 3 + 1 + 1


def test_an_ordinary_charge_helps_one_melee_attack(bench):
    hero = bench.hero()
    bench.do(hero, "activate", ability="charge")
    assert [attack(bench, hero, KNIFE).bonus for _ in range(2)] == [7, 5]
    assert reflex(bench, hero) == 14


@pytest.mark.parametrize(("profile", "gains"), [(SOLDIER, [2, 5]), (KNIGHT, [5, 10])])
def test_the_two_defences_replace_each_other_and_acrobatics_betters_both(bench, profile, gains):
    hero = bench.hero(profile)
    for ability, gain in zip(("fight-defensively", "total-defense"), gains, strict=True):
        bench.do(hero, "activate", ability=ability)
        assert reflex(bench, hero) == 16 + gain
