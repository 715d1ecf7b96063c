import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.models import Character
from tests.cast import codes

BEAST = {
    "nature": "creature",
    "attributes": {"dexterity": "3D", "perception": "2D", "strength": "7D"},
    "skills": {"brawling": "9D"},
    "move": 20,
    "gear": [
        {"custom": {"name": "Claws", "weapon": {"skill": "brawling", "damage": "2D", "adds_strength": True}}}
    ],
}


def post(cast, **body):
    return cast.gm.post(f"campaigns/{cast.campaign.id}/cast/", body)


def add(cast, **body):
    response = post(cast, **body)
    assert response.status_code == 201, response.content
    return Character.objects.get(id=response.json()["id"])


def test_anyone_reads_the_nine_stock_npcs(cast):
    stock = cast.anonymous.get("rules/d6/npcs/", Accept_Language="fr").json()["results"]

    assert len(stock) == 9
    assert [
        (one["name"], one["skills"]["starfighter-piloting"]) for one in stock if one["key"] == "tie-pilot"
    ] == [("Pilote de TIE", "6D")]


@pytest.mark.parametrize("system", ["d6", "saga"])
def test_anyone_reads_one_stock_npc(cast, system):
    first = cast.anonymous.get(f"rules/{system}/npcs/").json()["results"][0]

    assert cast.anonymous.get(f"rules/{system}/npcs/{first['key']}/").json() == first
    assert cast.anonymous.get(f"rules/{system}/npcs/nobody/").status_code == 404


def test_the_gm_alone_is_asked_about_an_npc_left_without_care(cast):
    thug, dashboard = add(cast, npc="thug"), f"/campaigns/{cast.campaign.id}/"
    cast.gm.do(thug, "set-wound", wound="mortally-wounded")
    cast.gm.do(cast.campaign, "pass-time", days=1)

    assert "Left without care: Thug" in cast.gm.page(dashboard)
    assert "Thug" not in cast.ana.page(dashboard)
    cast.gm.do(thug, "decide-survival", survives=True)
    assert "Left without care" not in cast.gm.page(dashboard)


def test_namesakes_and_clones_are_numbered(cast):
    first, second = add(cast, npc="thug"), add(cast, npc="thug")
    cast.gm.post(f"characters/{first.id}/archive/")
    cast.gm.post(f"characters/{second.id}/clone/")
    long = [add(cast, npc="thug", name="x" * 80).name for _ in range(2)]

    listed = cast.gm.get(f"campaigns/{cast.campaign.id}/cast/").json()["results"]
    assert [one["name"] for one in listed] == ["Thug 2", "Thug 3", *long]
    assert long[1] == "x" * 78 + " 2"


def test_a_specialist_has_three_skills_of_the_gms_choosing(cast):
    npc = add(cast, npc="specialist", skills=["security", "con", "sensors"])

    assert cast.gm.sheet(npc)["skills"] == {"con": "4D", "security": "4D", "sensors": "4D"}
    assert codes(post(cast, npc="specialist", skills=["con", "hide", "sneak", "search"])) == [
        "too-many-free-skills"
    ]


def test_bad_requests_name_their_cause(cast):
    assert codes(post(cast, npc="rancor")) == ["unknown-npc"]
    assert codes(post(cast)) == ["give-one-of"]
    assert codes(post(cast, profile={})) == ["missing"]
    assert codes(post(cast, name="A", profile={"skills": {"juggling": "3D"}})) == ["unknown-skill"]
    assert codes(post(cast, name="A", profile={"attributes": {"strength": "lots"}})) == ["not-a-dice-code"]
    assert codes(post(cast, name="A", profile={"gear": [{"item": "spoon"}]})) == ["unknown-item"]
    assert not Character.objects.filter(kind="npc").exists()


def test_a_creature_with_three_attributes_fights_and_shows_only_those(cast):
    beast = add(cast, name="Rancor", profile=BEAST)

    assert cast.gm.do(beast, "roll", skill="brawling")["result"]["code"] == "9D"
    assert cast.gm.do(beast, "roll-damage", possession="custom")["result"]["code"] == "9D"
    for url in (f"/characters/{beast.id}/", f"/campaigns/{cast.campaign.id}/cast/"):
        page = cast.gm.page(url)
        assert 'value="strength"' in page
        assert "Knowledge" not in page
        assert 'value="knowledge"' not in page


def test_editing_replaces_the_parts_given_and_can_be_undone(cast):
    beast = add(cast, name="Rancor", profile=BEAST)
    before = cast.gm.sheet(beast)

    event = cast.gm.do(
        beast,
        "edit-profile",
        attributes={"strength": "8D"},
        skills={"brawling": "9D", "search": "2D"},
        specializations={"0": {"skill": "brawling", "name": "Bite", "code": "10D"}},
        force_skills={"sense": "1D"},
    )

    sheet = cast.gm.sheet(beast)
    assert (sheet["attributes"], sheet["skills"]) == ({"strength": "8D"}, {"brawling": "9D", "search": "2D"})
    assert (sheet["specializations"][0]["code"], sheet["force_sensitive"], sheet["move"]) == ("10D", True, 20)
    cast.gm.undo(event)
    assert cast.gm.sheet(beast) == before


def test_a_hero_is_only_rewritten_with_a_reason(cast):
    assert codes(cast.gm.send(cast.kael, "edit-profile", move=3)) == ["gm-reason-needed"]


def test_players_learn_nothing_of_the_cast(cast):
    table = f"campaigns/{cast.campaign.id}"
    feed = cast.ana.get(f"{table}/events/").json()
    npc = add(cast, npc="stormtrooper")
    cast.gm.do(npc, "attack", possession="blaster-rifle")

    for url in (
        f"/{table}/cast/",
        f"/{table}/cast/cards/",
        f"/characters/{npc.id}/codes/",
        f"characters/{npc.id}/",
    ):
        assert (cast.gm.get(url).status_code, cast.ana.get(url).status_code) == (200, 404)
    assert cast.ana.get(f"{table}/cast/").status_code == 403
    assert cast.ana.post(f"{table}/cast/", {"npc": "thug"}).status_code == 403
    assert cast.ana.get(f"{table}/events/").json() == feed
    assert "/cast/" not in cast.ana.page(f"/{table}/")


def test_the_page_costs_as_many_queries_for_six_npcs_as_for_one(cast):
    counts = []
    for more in (1, 5):
        for _ in range(more):
            cast.gm.do(add(cast, npc="thug"), "roll", skill="brawling")
        with CaptureQueriesContext(connection) as queries:
            cast.gm.page(f"/campaigns/{cast.campaign.id}/cast/")
        counts.append(len(queries))

    assert counts[0] == counts[1]
