import pytest

from rules.core.dice import ScriptedDice
from tests.cast import codes


def test_traits_give_the_base_the_code_now_and_the_sum(cast):
    cast.gm.do(cast.kael, "set-wound", wound="wounded")
    results = cast.ben.get(f"characters/{cast.kael.id}/d6/traits/").json()["results"]
    traits = {trait["key"]: trait for trait in results}

    assert len(traits) == len(results)
    assert [traits["blaster"][field] for field in ("base", "code", "sum")] == [
        "5D+1",
        "4D+1",
        "5D+1 −1D wounds",
    ]
    assert (traits["bargain"]["trained"], traits["bargain"]["code"]) == (False, "2D")
    assert traits["space-transports-yt-1300"]["skill"] == "space-transports"
    assert [key for key, trait in traits.items() if trait["favorite"]] == ["dodge"]
    assert "control" not in traits


def test_rolls_are_listed_newest_first_to_those_who_may_see_them(cast):
    public = cast.ana.do(cast.kael, "roll", skill="blaster")["result"]["id"]
    private = cast.ana.do(cast.kael, "roll", skill="dodge", private=True)["result"]["id"]
    party = cast.gm.do(cast.campaign, "party-roll", skill="search", secret=True, heroes=[cast.kael.id])
    secret = party["result"]["rolls"][0]["id"]

    everything = [secret, private, public]
    for person, seen in ((cast.gm, everything), (cast.ana, [private, public]), (cast.ben, [public])):
        listed = person.get(f"characters/{cast.kael.id}/rolls/").json()["results"]
        assert [roll["id"] for roll in listed] == seen
        assert [roll for roll in everything if person.get(f"rolls/{roll}/").status_code == 200] == seen
    assert cast.outsider.get(f"rolls/{public}/").status_code == 404
    assert cast.ana.get(f"rolls/{public}/").json()["label"] == "Blaster"


@pytest.mark.parametrize(
    ("faces", "wild_one", "total"), [((6, 2, 3, 4), "gm", 16), ((1, 3, 4), "gm", 9), ((1, 3, 4), "drop", 4)]
)
def test_anyone_may_roll_a_code(cast, monkeypatch, faces, wild_one, total):
    monkeypatch.setattr("rules.web.api.SecureDice", lambda: ScriptedDice(*faces))
    body = {"code": "3d+1", "difficulty": "easy", "wild_one": wild_one}
    roll = cast.anonymous.post("rules/d6/roll/", body).json()
    assert (roll["code"], roll["total"], roll["success"]) == ("3D+1", total, total >= 10)


@pytest.mark.parametrize(
    ("code", "refusal"),
    [("lots", "not-a-dice-code"), ("+2", "code-below-one-die"), ("999D", "too-many-dice")],
)
def test_the_roller_says_what_is_wrong_with_a_code(cast, code, refusal):
    assert codes(cast.anonymous.post("rules/d6/roll/", {"code": code})) == [refusal]
