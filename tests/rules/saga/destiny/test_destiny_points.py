import pytest

from tests.rules.saga.bench import KNIGHT, Bench


@pytest.fixture
def bench():
    return Bench()


def test_a_first_destiny_brings_a_point_a_level_and_a_second_none(bench):
    hero = bench.hero(destiny="", destiny_points=0)
    bench.do(hero, "set-destiny", text="Free Kessel")
    assert hero.sheet.destiny_points == 3
    bench.do(hero, "spend-destiny", use="miss")
    bench.do(hero, "set-destiny", text="")
    assert bench.refused(hero, "spend-destiny", use="miss") == ["saga-needs-destiny"]
    bench.do(hero, "set-destiny", text="Find my sister")
    assert hero.sheet.destiny_points == 2


def test_a_critical_waits_for_the_next_attack(bench):
    hero = bench.hero()
    bench.do(hero, "spend-destiny", use="critical")
    assert bench.refused(hero, "spend-destiny", use="critical") == ["destiny-already-waits"]
    assert [bench.do(hero, "attack", 2, reflex=30).critical for _ in range(2)] == [True, False]


def test_a_point_buys_three_force_points(bench):
    hero = bench.hero()
    bench.do(hero, "spend-destiny", use="force-points")
    assert (hero.sheet.force_points, hero.sheet.destiny_points) == (9, 2)


def test_an_allys_damage_is_weighed_against_ones_own_threshold(bench):
    hero = bench.hero()
    assert bench.refused(hero, "spend-destiny", use="take-damage") == ["saga-ally-damage-needed"]
    bench.do(hero, "spend-destiny", use="take-damage", damage=17)
    assert (hero.sheet.health.damage, hero.sheet.health.steps) == (17, 1)


@pytest.mark.parametrize("use", ["miss", "initiative", "enhance-power", "force-secret"])
def test_what_the_table_applies_is_logged_and_says_so(bench, use):
    hero = bench.hero(KNIGHT, powers={"first": "surge"})
    bench.do(hero, "spend-destiny", use=use, text="At the last moment")
    assert "At the last moment" in bench.feed[-1]
    assert "the table applies it" in bench.feed[-1]
    assert hero.sheet.destiny_points == 2


def test_only_the_book_limits_acting_out_of_turn():
    table, book = Bench(), Bench(rules_text="book")
    free, limited = table.hero(), book.hero()
    for bench, hero in ((table, free), (table, free), (book, limited)):
        bench.do(hero, "spend-destiny", use="initiative")
    assert book.refused(limited, "spend-destiny", use="initiative") == ["saga-destiny-once-an-encounter"]


def test_no_point_no_use(bench):
    assert bench.refused(bench.hero(destiny_points=0), "spend-destiny", use="miss") == [
        "saga-needs-destiny-point"
    ]
