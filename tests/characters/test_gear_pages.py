import pytest

from tests.cast import codes

GRENADE = {"skill": "grenade", "damage": "4D", "blast": [{"radius": 3, "damage": "4D"}]}


def test_every_item_has_its_dialogs(cast):
    parts = f"/characters/{cast.kael.id}/sheet/"
    for key in ("blaster-rifle", "spear", "thermal-detonator", "heavy-battle-armor", "security-kit"):
        owned = cast.ana.do(cast.kael, "add-item", item=key)["result"]["possession"]
        name = cast.campaign.ruleset.catalogue.items[key].name.en
        for part in (f"item/?possession={owned}", f"ware/?item={key}", "gear/", "shelves/"):
            assert name in cast.ana.page(parts + part)


def test_a_custom_weapon_stays_text_and_keeps_what_the_form_lacks(cast):
    custom = {"name": "<b>Boom</b>", "category": "explosive", "weapon": GRENADE}
    owned = cast.ana.do(cast.kael, "add-item", custom=custom)["result"]["possession"]
    for part in ("live", "gear", "item", "attack", "custom-item"):
        page = cast.ana.page(f"/characters/{cast.kael.id}/sheet/{part}/?possession={owned}")
        assert "&lt;b&gt;Boom" in page
        assert "<b>Boom" not in page
    assert "radius" in page


@pytest.mark.parametrize(
    ("custom", "code"),
    [
        ({"name": " "}, "empty"),
        ({"name": "Gun", "weapon": {"skill": "nothing", "damage": "3D"}}, "unknown-skill"),
        (
            {"name": "Gun", "weapon": GRENADE | {"ranges": {"short": 9, "medium": 5, "long": 20}}},
            "ranges-out-of-order",
        ),
    ],
)
def test_a_bad_custom_item_is_refused(cast, custom, code):
    assert codes(cast.ana.send(cast.kael, "add-item", custom=custom)) == [code]


def test_a_purchase_is_not_undone_once_given_away(cast):
    bought = cast.ana.do(cast.kael, "buy-item", item="medpac")
    cast.ana.do(cast.kael, "give-item", to=cast.selena.id, **bought["result"])
    assert cast.ana.undo(bought).status_code != 200
    assert cast.ana.sheet(cast.kael)["credits"] == 900
