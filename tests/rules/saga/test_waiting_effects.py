"""The soldier attacks at +5, for 3d8+1 with a rifle of 50 shots and 1d4+3 with a knife."""

import pytest

from tests.rules.saga.bench import SOLDIER, Bench, picks

RIFLE, KNIFE, GRENADE = "blaster-rifle", "knife", "frag-grenade"


@pytest.fixture
def bench():
    return Bench()


def soldier(bench, *feats, talents=()):
    more = {"feats": SOLDIER["feats"] + picks("unleashed", *feats), "talents": picks(*talents)}
    return bench.hero(SOLDIER | more | {"gear": [RIFLE, KNIFE, GRENADE, "vibroblade"]})


def held(hero, item):
    return next(key for key, one in hero.sheet.gear.items() if one.item == item)


def attack(bench, hero, item, face=10, **body):
    return bench.do(hero, "attack", face, possession=held(hero, item), **body)


@pytest.mark.parametrize(
    ("command", "ability", "blow"),
    [
        ("activate", "charge", (7, "1d4+3")),
        ("activate", "mighty-swing", (5, "2d4+3")),
        ("unleash", "mighty-swing", (10, "2d4+8")),
        ("unleash", "whirlwind-attack", (10, "1d4+3")),
    ],
)
def test_what_is_for_melee_waits_through_a_shot(bench, command, ability, blow):
    hero = soldier(bench, "mighty-swing", "whirlwind-attack")
    bench.do(hero, command, ability=ability)
    shot = attack(bench, hero, RIFLE)
    assert (shot.bonus, shot.damage, shot.notes) == (5, "3d8+1", [])
    bench.do(hero, "roll-damage", 1, 1, 1, possession=held(hero, RIFLE))
    rolls = [attack(bench, hero, KNIFE) for _ in range(2)]
    assert [(roll.bonus, roll.damage) for roll in rolls] == [blow, (5, "1d4+3")]


@pytest.mark.parametrize(
    ("body", "shots"), [({}, 5), ({"targets": 3}, 3), ({"targets": 2, "circumstances": ["rapid-shot"]}, 4)]
)
def test_firepower_waits_for_a_shot_and_spends_ammunition_on_each_target(bench, body, shots):
    hero = soldier(bench, "rapid-shot")
    bench.do(hero, "unleash", ability="firepower")
    assert [attack(bench, hero, item).flags for item in (KNIFE, GRENADE)] == [[], []]
    attack(bench, hero, RIFLE, **body)
    assert hero.sheet.gear[held(hero, RIFLE)].shots_fired == shots
    assert bench.refused(hero, "attack", possession=held(hero, RIFLE), targets=2) == [
        "saga-targets-need-firepower"
    ]


def test_no_sneak_attack_reaches_past_point_blank_range(bench):
    hero = soldier(bench, talents=["sneak-attack"])
    bench.do(hero, "unleash", ability="sneak-attack")
    far = attack(bench, hero, RIFLE, range="short", circumstances=["target-denied-dexterity"])
    near = attack(bench, hero, RIFLE, range="point-blank")
    assert [(roll.bonus, roll.damage) for roll in (far, near)] == [(3, "3d8+1"), (10, "3d8+6d6+1")]


@pytest.mark.parametrize("command", ["activate", "unleash"])
def test_a_whirlwind_is_an_area_attack_so_a_twenty_doubles_nothing(bench, command):
    hero = soldier(bench, "whirlwind-attack")
    bench.do(hero, command, ability="whirlwind-attack")
    roll = attack(bench, hero, KNIFE, face=20)
    assert bench.do(hero, "roll-damage", 4, roll=roll.id).total == 4 + 3


def test_an_area_attack_under_ten_harms_nobody_by_the_book_only():
    table, book = Bench(), Bench(rules_text="book")
    for bench, face in ((table, 9), (book, 10)):
        hero = soldier(bench)
        roll = attack(bench, hero, RIFLE, face, autofire=True, reflex=20)
        assert bench.do(hero, "roll-damage", 1, 1, 1, roll=roll.id).total == 4
    roll = attack(book, hero, RIFLE, 9, autofire=True)
    assert book.refused(hero, "roll-damage", roll=roll.id) == ["saga-area-attack-too-low"]


def test_rapid_strike_needs_proficiency_with_the_weapon(bench):
    hero, rapid = soldier(bench, "rapid-strike"), {"circumstances": ["rapid-strike"]}
    assert attack(bench, hero, KNIFE, **rapid).damage == "2d4+3"
    assert bench.refused(hero, "attack", possession=held(hero, "vibroblade"), **rapid) == [
        "saga-feat-needs-proficiency"
    ]
