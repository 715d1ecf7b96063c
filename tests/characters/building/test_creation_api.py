import pytest

from characters.models import Draft
from tests.cast import add_hero, codes
from tests.rules.d6.bench import JEDI, SMUGGLER


def start(person, **body):
    response = person.post("drafts/", {"system": "d6"} | body)
    assert response.status_code == 201, response.content
    return f"drafts/{response.json()['id']}/"


def test_anyone_can_check_a_build_and_hears_every_violation(cast):
    build = SMUGGLER | {"attributes": SMUGGLER["attributes"] | {"strength": "5D"}}
    answer = cast.anonymous.post("rules/d6/check-build/", build, Accept_Language="fr").json()

    assert not answer["legal"]
    assert [one["field"] for one in answer["violations"]] == ["attributes.strength", "attributes"]
    assert "Vigueur" in answer["violations"][0]["message"]
    assert answer["budgets"]["attributes"] == {"total": "18D", "spent": "20D", "left": "−2D"}


def test_only_members_check_against_a_tables_settings(cast):
    url = f"rules/d6/check-build/?campaign={cast.campaign.id}"
    people = (cast.anonymous, cast.outsider, cast.ana)
    assert [person.post(url, SMUGGLER).status_code for person in people] == [401, 404, 200]


def test_an_archetype_makes_a_hero_in_the_users_language(cast):
    assert len(cast.anonymous.get("rules/d6/archetypes/").json()["results"]) >= 14
    body = {"name": "Rook", "system": "d6", "archetype": "smuggler"}
    hero = cast.ana.post("characters/", body, Accept_Language="fr").json()

    assert hero["concept"] == "Contrebandier"
    assert "Astroports" in [one["name"] for one in hero["sheet"]["specializations"]]
    assert codes(cast.ana.post("characters/", body | {"archetype": "sith"})) == ["unknown-archetype"]
    assert codes(cast.ana.post("characters/", body | {"build": SMUGGLER})) == ["give-one-of"]


def test_an_archetype_that_cannot_fit_a_table_is_refused(cast):
    table = cast.gm.post("campaigns/", {"name": "Epic", "system": "d6", "settings": {"attribute_dice": "9D"}})
    body = {
        "name": "Grunk",
        "system": "d6",
        "campaign": table.json()["id"],
        "archetype": "gamorrean-bodyguard",
    }
    assert codes(cast.gm.post("characters/", body)) == ["archetype-does-not-fit"]


def test_a_draft_is_edited_by_steps_then_becomes_a_hero(cast):
    draft = start(cast.ana, campaign=cast.campaign.id)
    for edit in ({"steps": {"blaster": 3}}, {"steps": {"blaster": 3}}, {"codes": {"dexterity": "4d"}}):
        answer = cast.ana.post(f"{draft}d6/edit/", edit).json()
    assert answer["build"]["skills"] == {"blaster": "6D"}
    assert codes(cast.ana.post(f"{draft}finish/")) == ["name-needed"]
    assert codes(cast.ana.post(f"{draft}finish/", {"name": "Rook"})) == ["attribute-dice-overspent"]

    cast.ana.post(f"{draft}d6/edit/", {"steps": {"strength": -3}})
    hero = cast.ana.post(f"{draft}finish/", {"name": "Rook"}).json()
    assert (hero["campaign"], hero["sheet"]["unspent"]["skill_dice"]) == (str(cast.campaign.id), "5D")
    assert not Draft.objects.exists()


def test_a_draft_is_its_authors_alone(cast):
    draft = start(cast.ana, campaign=cast.campaign.id)
    answers = [cast.gm.get(draft), cast.gm.get(f"/{draft}"), cast.gm.call("DELETE", draft)]
    answers += [cast.gm.post(f"{draft}d6/edit/"), cast.gm.post(f"{draft}finish/")]
    assert {one.status_code for one in answers} == {404}
    assert cast.ana.call("DELETE", draft).status_code == 204


@pytest.mark.parametrize(
    "edit",
    [
        {"species": "hutt"},
        {"steps": {"juggling": 1}},
        {"codes": {"blaster": "lots"}},
        {"powers": {"flight": True}},
        {"existing": {"credits": 5}},
        {"add_specialization": {"skill": "blaster", "name": "Pistol", "code": "9D"}},
    ],
)
def test_a_bad_edit_changes_nothing(cast, edit):
    draft = start(cast.ana)
    before = cast.ana.get(draft).json()
    assert cast.ana.post(f"{draft}d6/edit/", edit).status_code in (400, 422)
    assert cast.ana.get(draft).json() == before


def test_an_existing_hero_is_taken_as_typed_and_audited(cast):
    draft = start(cast.ana, campaign=cast.campaign.id, existing=True, name="Old Ben")
    edit = {
        "codes": {"blaster": "9D", "dexterity": "5D"},
        "add_specialization": {"skill": "blaster", "name": "Pistol", "code": "7D+1"},
        "existing": {"character_points": 31},
    }
    assert cast.ana.post(f"{draft}d6/edit/", edit).json()["legal"]
    assert 'value="7D+1"' in cast.ana.page(f"/{draft}")
    hero = cast.ana.post(f"{draft}finish/").json()
    sheet, audit = hero["sheet"], f"characters/{hero['id']}/audit/"

    assert (sheet["skills"]["blaster"], sheet["specializations"][0]["code"]) == ("9D", "7D+1")
    assert sheet["character_points"] == 31
    assert "skill-above-cap" in [one["code"] for one in cast.gm.get(audit).json()["findings"]]
    assert cast.ben.get(audit).status_code == 403


def test_the_start_page_offers_premade_heroes_and_drafts(cast):
    add_hero(cast.gm, cast.campaign, "Waiting Wedge", JEDI, premade=True)
    start(cast.ana, campaign=cast.campaign.id, archetype="slicer", name="Half done")
    page = cast.ana.page(f"/characters/new/?campaign={cast.campaign.id}")

    assert "Waiting Wedge" in page and "Half done" in page
    assert cast.ana.get("/characters/new/?campaign=nonsense").status_code == 404
    assert cast.ana.get(f"/characters/{cast.kael.id}/correct/").status_code == 403
