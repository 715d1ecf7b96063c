import pytest

from campaigns.models import Mention
from characters.models import Character
from tests.cast import add_hero, codes


def act(person, character, action, **body):
    return person.post(f"characters/{character.id}/{action}/", body)


def delete(person, character):
    return person.call("DELETE", f"characters/{character.id}/")


def latest(person, campaign):
    return person.get(f"campaigns/{campaign.id}/events/").json()["results"][0]["summary"]


@pytest.fixture
def approvals(cast):
    campaign = cast.campaign
    campaign.refresh_from_db()
    settings = campaign.state.settings.but(hero_approval=True)
    campaign.save(update_fields=campaign.hold(campaign.state.but(settings=settings)))


def test_a_clone_has_the_sheet_and_texts_and_then_a_life_of_its_own(cast):
    cast.ana.call("PATCH", f"characters/{cast.kael.id}/", {"concept": "Pilot", "notes": "Owes a Hutt"})
    cast.gm.do(cast.kael, "award", character_points=3)
    response = act(cast.ana, cast.kael, "clone")
    copy = Character.objects.get(id=response.json()["id"])

    assert response.status_code == 201
    assert (copy.name, copy.concept, copy.notes) == ("Kael Voss (copy)", "Pilot", "Owes a Hutt")
    assert (copy.campaign, copy.owner) == (cast.campaign, cast.ana.user)
    assert cast.ana.sheet(copy) == cast.ana.sheet(cast.kael)
    cast.ana.do(copy, "spend-character-points", amount=8)
    assert cast.ana.sheet(cast.kael)["character_points"] == 8


def test_the_name_of_a_copy_always_fits(cast):
    hero = add_hero(cast.ana, cast.campaign, "x" * 80)
    assert act(cast.ana, hero, "clone").json()["name"] == "x" * 73 + " (copy)"


@pytest.mark.usefixtures("approvals")
def test_a_players_clone_needs_approval_only_at_the_table(cast):
    here = act(cast.ana, cast.kael, "clone").json()
    away = act(cast.ana, cast.kael, "clone", at_table=False, name="Twin").json()
    assert here["status"] == "pending"
    assert (away["status"], away["campaign"], away["name"]) == ("active", None, "Twin")


def test_a_gms_clone_is_the_gms_unless_it_is_of_a_premade_hero(cast):
    premade = add_hero(cast.gm, cast.campaign, "Spare", premade=True)
    assert act(cast.gm, cast.kael, "clone").json()["owner"] == str(cast.gm.user.pk)
    assert act(cast.gm, premade, "clone").json()["owner"] is None


@pytest.mark.parametrize("action", ["clone", "archive", "restore"])
def test_nobody_else_may(cast, action):
    assert [act(person, cast.kael, action).status_code for person in (cast.ben, cast.outsider)] == [403, 404]


@pytest.mark.usefixtures("approvals")
def test_an_archived_hero_leaves_play_and_comes_back_still_approved(cast):
    assert act(cast.ana, cast.kael, "archive").json()["character"]["status"] == "archived"
    assert latest(cast.ben, cast.campaign) == "Kael Voss goes to the archive"
    assert codes(cast.ana.send(cast.kael, "roll", skill="blaster")) == ["character-archived"]
    assert codes(act(cast.ana, cast.kael, "archive")) == ["already-archived"]

    assert act(cast.ana, cast.kael, "restore").json()["character"]["status"] == "active"
    assert latest(cast.ben, cast.campaign) == "Kael Voss is back in play"
    assert codes(act(cast.ana, cast.kael, "restore")) == ["not-archived"]


@pytest.mark.usefixtures("approvals")
@pytest.mark.parametrize("restorer", ["ana", "gm"])
def test_the_archive_is_no_way_around_approval(cast, restorer):
    hero = add_hero(cast.ana, cast.campaign, "Sneaky")
    act(cast.ana, hero, "archive")
    assert act(getattr(cast, restorer), hero, "restore").json()["character"]["status"] == "pending"
    assert "Sneaky" not in latest(cast.ben, cast.campaign)


@pytest.mark.usefixtures("approvals")
def test_a_hero_who_arrived_archived_needs_approval(cast):
    Character.objects.filter(id=cast.kael.id).update(status="archived")
    assert act(cast.ana, cast.kael, "restore").json()["character"]["status"] == "pending"


def test_only_its_player_deletes_a_hero_and_only_once_archived(cast):
    cast.ana.do(cast.kael, "roll", skill="blaster")
    assert codes(delete(cast.ana, cast.kael)) == ["not-archived"]
    act(cast.gm, cast.kael, "archive")
    assert codes(delete(cast.gm, cast.kael)) == ["owner-only"]
    assert delete(cast.ana, cast.kael).status_code == 204
    assert cast.ana.get(f"characters/{cast.kael.id}/").status_code == 404
    assert latest(cast.gm, cast.campaign) == "The sheet of Kael Voss was deleted"
    assert not Mention.objects.filter(document=cast.kael.id).exists()


def test_the_gm_deletes_a_hero_whom_nobody_claimed(cast):
    premade = add_hero(cast.gm, cast.campaign, "Spare", premade=True)
    act(cast.gm, premade, "archive")
    assert delete(cast.gm, premade).status_code == 204
