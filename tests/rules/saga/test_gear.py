import pytest

from rules.core.inventory import count_of
from rules.saga.derive import derive
from tests.rules.saga.bench import KNIGHT, Bench

SLUGTHROWER = {"group": "pistols", "size": "small", "damage": "2d6", "melee": False, "shots": 10}


@pytest.fixture
def bench():
    return Bench()


def test_items_are_bought_at_their_price_and_sold_at_half(bench):
    hero = bench.hero()
    pile = bench.do(hero, "buy-item", item="medpac", quantity=2).possession
    assert bench.do(hero, "buy-item", item="medpac", price=60).possession == pile
    bench.do(hero, "sell-item", possession=pile)
    assert (hero.sheet.credits, count_of(hero.sheet, "medpac")) == (790, 2)
    assert bench.refused(hero, "buy-item", item="lightsaber") == ["not-enough-credits"]
    assert bench.refused(hero, "drop-item", possession=pile, quantity=3) == ["not-that-many"]


def test_one_armour_is_worn_at_a_time_and_a_gift_comes_off(bench):
    hero, knight = bench.hero(), bench.hero(KNIGHT, "Séléna")
    vest, plate = (
        bench.do(hero, "add-item", item=key).possession for key in ("blast-helmet-and-vest", "battle-armor")
    )
    bench.do(hero, "wear-armor", possession=vest)
    bench.do(hero, "wear-armor", possession=plate)
    sheet = derive(hero.sheet, bench.ruleset)
    assert [one.id for one in sheet.gear if one.worn] == [plate]
    assert sheet.reflex == 10 + 8 + 2 + 1
    bench.do(hero, "give-item", possession=plate, to=knight.id)
    assert [derive(one.sheet, bench.ruleset).reflex for one in (hero, knight)] == [16, 16]
    assert count_of(knight.sheet, "battle-armor") == 1


def test_a_blaster_reloads_with_a_power_pack(bench):
    hero = bench.hero()
    pistol = bench.do(hero, "add-item", item="blaster-pistol").possession
    bench.do(hero, "edit-item", possession=pistol, shots_left=3)
    assert bench.refused(hero, "reload-weapon", possession=pistol) == ["no-reload-left"]
    bench.do(hero, "buy-item", item="power-pack")
    bench.do(hero, "reload-weapon", possession=pistol)
    assert (hero.sheet.gear[pistol].shots_fired, count_of(hero.sheet, "power-pack")) == (0, 0)


def test_a_custom_weapon_names_a_known_group_and_its_ranges(bench):
    hero = bench.hero()

    def custom(**changes):
        return {"name": "Slugthrower", "weapon": SLUGTHROWER | changes}

    assert bench.refused(hero, "add-item", custom=custom()) == ["saga-ranges-needed"]
    assert bench.refused(hero, "add-item", custom=custom(ranges="far")) == ["not-in-catalogue"]
    assert bench.refused(hero, "add-item", custom=custom(melee=True, group="sticks")) == ["not-in-catalogue"]
    made = bench.do(hero, "add-item", custom=custom(ranges="pistols")).possession
    (view,) = [one for one in derive(hero.sheet, bench.ruleset).gear if one.id == made]
    assert (view.name.fr, view.category, view.shots_left) == ("Slugthrower", "ranged", 10)
