import pytest

from tests.cast import add_saga_hero
from tests.rules.saga.bench import SOLDIER, picks


def test_the_sheet_shows_hit_points_and_defences(saga_cast):
    page = saga_cast.ana.page(f"/characters/{saga_cast.kael.id}/")
    assert "<b>48</b>/48" in page
    assert "17</b> <small>Fortitude" in page


def part(person, character, address):
    return person.page(f"/characters/{character.id}/sheet/{address}")


def test_the_tray_offers_damage_after_a_hit_and_only_to_who_can_play(saga_cast):
    kael = saga_cast.kael
    saga_cast.ana.do(kael, "attack", possession="given-0", entered={"d20": 20})
    assert "Damage 3d8+1 ×2" in part(saga_cast.ana, kael, "live/")
    assert "roll-damage" not in part(saga_cast.ben, kael, "live/")


def test_the_attack_dialog_follows_its_fields(saga_cast):
    page = part(saga_cast.ana, saga_cast.kael, "attack-sum/?possession=given-0&range=medium&reflex=16")
    assert "25% chance" in page
    assert "has no autofire" in part(saga_cast.ana, saga_cast.kael, "attack-sum/?autofire=true")


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("number/?of=reflex", "Heroic level"),
        ("check/?skill=perception", "Take 10"),
        ("check/?ability=str&modifier=x", "Roll d20+2"),
        ("check/?grapple=true", "Base attack"),
        ("attack/?possession=", "Unarmed"),
        ("attack/?possession=given-1", "Thrown"),
        ("untrained/", "Stealth"),
        ("perks/", "Rifles"),
    ],
)
def test_each_part_says_what_it_is_for(saga_cast, address, words):
    assert words in part(saga_cast.ana, saga_cast.kael, address)


@pytest.mark.parametrize(
    "address", ["number/?of=luck", "check/", "check/?skill=No", "attack/?possession=gone"]
)
def test_what_the_sheet_lacks_is_not_found(saga_cast, address):
    assert saga_cast.ana.get(f"/characters/{saga_cast.kael.id}/sheet/{address}").status_code == 404


def test_the_table_has_its_own_roller(saga_cast):
    assert "/saga/roll-dice/" in saga_cast.ana.page(f"/campaigns/{saga_cast.campaign.id}/dice/")


def test_firepower_asks_how_many_targets(saga_cast):
    hero = add_saga_hero(saga_cast.ana, saga_cast.campaign, "Dorn", SOLDIER | {"feats": picks("unleashed")})
    url = f"/characters/{hero.id}/sheet/attack/?possession=given-0"
    assert 'name="targets"' not in saga_cast.ana.page(url)
    saga_cast.ana.do(hero, "unleash", ability="firepower")
    assert 'name="targets"' in saga_cast.ana.page(url)
