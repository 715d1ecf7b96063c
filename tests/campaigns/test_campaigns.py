"""Creating, reading, archiving and deleting campaigns; members and their roles."""

import pytest

from campaigns.founding import personal_campaign
from campaigns.models import Campaign
from tests.cast import codes


def url(cast, rest=""):
    return f"campaigns/{cast.campaign.id}/{rest}"


def set_role(cast, by, member, role):
    return by.call("PATCH", url(cast, f"members/{member.user.pk}/"), {"role": role})


def remove(cast, by, member):
    return by.call("DELETE", url(cast, f"members/{member.user.pk}/"))


def roles(cast):
    return {one["username"]: one["role"] for one in cast.ben.get(url(cast, "members/")).json()["results"]}


def latest(cast):
    return cast.ben.get(url(cast, "events/")).json()["results"][0]["summary"]


def test_a_new_campaign_starts_between_adventures_with_approvals_off(cast):
    body = {"name": " Outer Rim ", "system": "d6", "settings": {"rules_text": "book"}}

    response = cast.outsider.post("campaigns/", body)

    campaign = response.json()
    assert response.status_code == 201
    assert (campaign["name"], campaign["role"], campaign["adventuring"]) == ("Outer Rim", "gm", False)
    assert (
        campaign["settings"].items()
        >= {"rules_text": "book", "hero_approval": False, "skill_dice": "7D"}.items()
    )
    assert cast.outsider.get("campaigns/").json()["results"] == [campaign]


def test_settings_are_checked_against_the_system(cast):
    response = cast.gm.post("campaigns/", {"name": "X", "system": "d6", "settings": {"wild_one": "panic"}})

    assert response.status_code == 400
    assert response.json()["violations"][0]["field"] == "settings.wild_one"


def test_only_gms_are_shown_the_invite(cast):
    assert cast.gm.get(url(cast)).json()["invite_code"] == cast.campaign.invite_code
    assert cast.campaign.invite_code not in cast.ana.get(url(cast)).content.decode()
    assert cast.ana.get(f"/{url(cast, 'invite/')}").status_code == 403
    assert cast.outsider.get(url(cast)).status_code == 404


@pytest.mark.parametrize(
    ("method", "rest"),
    [
        ("GET", ""),
        ("PATCH", ""),
        ("DELETE", ""),
        ("GET", "members/"),
        ("POST", "leave/"),
        ("POST", "renew-invite/"),
    ],
)
def test_a_personal_campaign_is_not_a_table(cast, method, rest):
    personal = personal_campaign(cast.outsider.user, "d6")

    assert cast.outsider.call(method, f"campaigns/{personal.id}/{rest}").status_code == 404
    assert cast.outsider.get("campaigns/").json()["results"] == []
    assert codes(cast.ana.post("campaigns/join/", {"invite_code": personal.invite_code})) == [
        "unknown-invite"
    ]


def test_only_the_gm_changes_roles_archives_and_deletes(cast):
    set_role(cast, cast.gm, cast.ana, "co-gm")

    for person in (cast.ana, cast.ben):
        assert set_role(cast, person, cast.ben, "co-gm").status_code == 403
        assert person.call("PATCH", url(cast), {"archived": True}).status_code == 403
        assert person.call("DELETE", url(cast)).status_code == 403
    assert roles(cast) == {"gm": "gm", "ana": "co-gm", "ben": "player"}


def test_a_co_gm_renames_and_a_player_does_not(cast):
    set_role(cast, cast.gm, cast.ana, "co-gm")

    assert cast.ben.call("PATCH", url(cast), {"name": "Mine"}).status_code == 403
    assert cast.ana.call("PATCH", url(cast), {"name": "Ashes"}).json()["name"] == "Ashes"
    assert latest(cast) == "The campaign is now called Ashes"


def test_the_gm_hands_the_table_over_before_leaving(cast):
    assert codes(cast.gm.post(url(cast, "leave/"))) == ["hand-over-first"]
    assert codes(set_role(cast, cast.gm, cast.gm, "player")) == ["hand-over-first"]

    set_role(cast, cast.gm, cast.ana, "gm")

    assert roles(cast) == {"gm": "co-gm", "ana": "gm", "ben": "player"}
    assert cast.gm.post(url(cast, "leave/")).status_code == 204
    assert latest(cast) == "gm left the table"


def test_a_co_gm_removes_players_only(cast):
    assert remove(cast, cast.ana, cast.ben).status_code == 403
    set_role(cast, cast.gm, cast.ben, "co-gm")
    set_role(cast, cast.gm, cast.ana, "co-gm")
    assert remove(cast, cast.ben, cast.gm).status_code == 403
    assert remove(cast, cast.ben, cast.ana).status_code == 403
    set_role(cast, cast.gm, cast.ana, "player")

    assert remove(cast, cast.ben, cast.ana).status_code == 204
    assert latest(cast) == "ben removed ana from the table"
    assert cast.ana.get(url(cast)).status_code == 404


def test_an_archived_campaign_is_read_but_not_played_until_restored(cast):
    cast.gm.call("PATCH", url(cast), {"archived": True})

    assert codes(cast.gm.send(cast.kael, "award", credits=1)) == ["campaign-archived"]
    assert "This campaign is archived" in cast.ana.page(f"/{url(cast, 'settings/')}")
    assert "Archived campaigns" in cast.ana.page("/")
    cast.gm.call("PATCH", url(cast), {"archived": False})
    assert cast.gm.send(cast.kael, "award", credits=1).status_code == 200


def test_the_gm_deletes_a_campaign(cast):
    assert cast.gm.call("DELETE", url(cast)).status_code == 204
    assert not Campaign.objects.filter(id=cast.campaign.id).exists()


def test_players_read_the_rules_and_cannot_edit_them(cast):
    locked = '<fieldset class="stack" disabled>'

    assert locked in cast.ana.page(f"/{url(cast, 'settings/')}")
    assert locked not in cast.gm.page(f"/{url(cast, 'settings/')}")


def test_the_home_page_offers_the_demo_only_when_it_is_on(cast, settings):
    assert "Try the demo table" in cast.anonymous.page("/")
    settings.DEMO_ENABLED = False
    assert "Try the demo table" not in cast.anonymous.page("/") + cast.ana.page("/")
