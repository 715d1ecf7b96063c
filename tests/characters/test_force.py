import pytest

from rules.d6.catalogue import catalogue
from tests.cast import add_hero
from tests.rules.d6.bench import JEDI

POWERS = list(catalogue().powers)


@pytest.fixture
def jedi(cast):
    hero = add_hero(cast.ana, cast.campaign, "Ysane", JEDI)
    for skill in ("control", "sense", "alter"):
        cast.gm.do(hero, "correct", reason="Taught", skill=skill, code="4D")
    cast.gm.do(hero, "correct", reason="Taught", power="control-anothers-pain")
    return hero


def totals(**by_skill):
    return {skill: {"total": total} for skill, total in by_skill.items()}


def test_a_point_on_the_first_roll_reaches_the_target(cast, jedi):
    cast.gm.do(cast.kael, "set-wound", wound="wounded")
    body = {"power": "control-anothers-pain", "target": str(cast.kael.id)}
    first = cast.ana.do(jedi, "use-power", **body, entered_by_skill=totals(control=4, alter=10))["result"][
        "rolls"
    ][0]
    assert cast.ana.sheet(cast.kael)["active_powers"] == []
    cast.ana.do(jedi, "add-character-point", roll=first["id"], spent=0, entered={"total": 1})
    assert [one["power"] for one in cast.ana.sheet(cast.kael)["active_powers"]] == ["control-pain"]


def test_a_power_spread_over_rounds_remembers_its_target(cast, jedi):
    cast.gm.do(cast.kael, "set-wound", wound="wounded")
    body = {"power": "control-anothers-pain", "target": str(cast.kael.id), "over_rounds": True}
    cast.ana.do(jedi, "use-power", **body, entered={"total": 5})
    assert cast.ana.sheet(jedi)["pending_power"] == {"power": "control-anothers-pain", "skills": ["alter"]}
    cast.ana.do(jedi, "continue-power", entered={"total": 10})
    assert [one["power"] for one in cast.ana.sheet(cast.kael)["active_powers"]] == ["control-pain"]


def test_every_power_has_a_dialog_and_odds(cast, jedi):
    for key in sorted(POWERS, key=lambda key: len(catalogue().powers[key].requires)):
        url = f"/characters/{jedi.id}/sheet/power/?power={key}"
        assert cast.ana.client.get(url).status_code == 200
        cast.gm.send(jedi, "correct", reason="Taught", power=key)
        assert "Use the power" in cast.ana.client.get(url).text or key == "remain-conscious"
        assert cast.ana.client.get(url.replace("power/", "power-odds/")).status_code == 200


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ("options.alter=10-kg&proximity=in-sight", "against 12"),
        ("options.alter=10-kg&resistance_total=3D", "against 3D + 10"),
        ("options.alter=10-kg&modifier=%2B", "Finish typing"),
    ],
)
def test_the_odds_follow_the_form(cast, jedi, query, shown):
    assert (
        shown
        in cast.ana.client.get(f"/characters/{jedi.id}/sheet/power-odds/?power=telekinesis&{query}").text
    )


def test_an_unknown_power_has_no_dialog(cast, jedi):
    assert 400 <= cast.ana.client.get(f"/characters/{jedi.id}/sheet/power/?power=nope").status_code < 500
