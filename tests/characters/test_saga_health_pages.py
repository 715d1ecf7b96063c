import pytest


def part(cast, name, person=None):
    return (person or cast.ana).page(f"/characters/{cast.kael.id}/sheet/{name}")


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("damage_total=17&stun=true", "40/48 HP, condition −2"),
        ("damage_dice=3d6", "2%"),
        ("damage_dice=3d", "A hit of 17 or more"),
        ("damage_total=-4&junk=1", "A hit of 17 or more"),
    ],
)
def test_a_hit_is_forecast_as_it_is_typed(saga_cast, query, said):
    assert said in part(saga_cast, f"forecast/?{query}")


def test_the_health_dialog_says_why_not(saga_cast):
    saga_cast.ana.do(saga_cast.kael, "add-persistent-condition", cause="Poison")
    dialog = part(saga_cast, "health/")
    assert "A second wind needs 24 hit points or fewer." in dialog
    assert "A persistent condition prevents it: Poison." in dialog
    assert "set-condition" not in dialog
    assert "set-condition" in part(saga_cast, "health/", saga_cast.gm)
    assert "data-api" not in part(saga_cast, "health/", saga_cast.ben)


def test_a_fallen_hero_gets_a_banner(saga_cast):
    saga_cast.gm.do(saga_cast.kael, "raise-dark-side-score", amount=10)
    assert "banner-fallen" in part(saga_cast, "live/")
    assert "lower-dark-side-score" in part(saga_cast, "dark-side/")


def test_the_gear_tab_and_the_shop(saga_cast):
    added = saga_cast.ana.do(saga_cast.kael, "add-item", item="heavy-battle-armor")["result"]
    saga_cast.ana.do(saga_cast.kael, "wear-armor", **added)
    assert "unfamiliar armour" in part(saga_cast, "gear/")
    assert "Reflex +10" in part(saga_cast, f"item/?possession={added['possession']}")
    assert "Thermal detonator" in part(saga_cast, "shop/")
    assert "30/60/150/300 squares" in part(saga_cast, "ware/?item=blaster-rifle")
