import pytest

from rules.saga.catalogue import catalogue
from tests.cast import add_saga_hero
from tests.rules.saga.bench import KNIGHT

POWERS = list(catalogue().powers)


@pytest.fixture
def jedi(saga_cast):
    return add_saga_hero(saga_cast.ana, saga_cast.campaign, "Ilo", KNIGHT | {"powers": POWERS})


def part(person, hero, name):
    return person.client.get(f"/characters/{hero.id}/sheet/{name}")


def test_every_power_is_on_play_in_the_tab_and_has_a_dialog(saga_cast, jedi):
    live, tab = (part(saga_cast.ana, jedi, name).text for name in ("live/", "force/"))
    assert "Needs the Unleashed feat." in tab
    for key in POWERS:
        assert f"?power={key}" in live
        assert f"?power={key}" in tab
        assert "Use the power" in part(saga_cast.ana, jedi, f"power/?power={key}").text


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("", "70%"),
        ("against=12&target_size=large", "60%"),
        ("modifier=-1", "65%"),
        ("against=-1", "Finish typing"),
    ],
)
def test_the_odds_follow_the_form(saga_cast, jedi, query, shown):
    assert shown in part(saga_cast.ana, jedi, f"power-odds/?power=force-grip&{query}").text


@pytest.mark.parametrize("name", ["power/?power=nope", "power/", "power-odds/?power=nope"])
def test_an_unknown_power_has_no_dialog(saga_cast, jedi, name):
    assert 400 <= part(saga_cast.ana, jedi, name).status_code < 500


def test_a_force_die_after_vital_transfer_reaches_the_patient(saga_cast, jedi):
    ana, patient = saga_cast.ana, saga_cast.selena
    saga_cast.gm.do(patient, "take-damage", damage_total=14)
    used = ana.do(jedi, "use-power", power="vital-transfer", target=str(patient.id), entered={"total": 19})
    ana.do(jedi, "add-force-point", roll=used["result"]["roll"]["id"], entered={"total": 1})
    assert (saga_cast.ben.sheet(patient)["hit_points"], ana.sheet(jedi)["hit_points"]) == (40, 41)
    assert ana.sheet(jedi)["powers"]["vital-transfer"] == {"uses": 1, "left": 0, "sustainable": False}
