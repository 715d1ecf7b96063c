from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.models import Membership
from tests.cast import PASSWORD, add_hero, codes


def join(person, code):
    return person.post("campaigns/join/", {"invite_code": code})


def is_seated(cast, name):
    return Membership.objects.filter(campaign=cast.campaign, user__username=name).exists()


def make_guest(person):
    person.user.expires_at = timezone.now() + timedelta(hours=1)
    person.user.save()


@pytest.fixture
def link(cast):
    return f"/join/{cast.campaign.invite_code}/"


def test_a_code_is_read_whatever_its_case_and_spaces_and_joining_twice_is_harmless(cast, link):
    code = cast.campaign.invite_code

    first = join(cast.outsider, f" {code[:4].upper()} {code[4:]} ")
    again = join(cast.outsider, f"https://dice.example.org{link}")

    assert first.json()["role"] == "player"
    assert again.json() == first.json()
    assert join(cast.gm, code).json()["role"] == "gm"
    feed = cast.ana.get(f"campaigns/{cast.campaign.id}/events/").json()["results"]
    assert [event["summary"] for event in feed if event["command"] == "join"] == ["outsider joined the table"]


def test_renewing_ends_the_old_invite(cast, link):
    assert cast.ana.post(f"campaigns/{cast.campaign.id}/renew-invite/").status_code == 403
    code = cast.gm.post(f"campaigns/{cast.campaign.id}/renew-invite/").json()["invite_code"]

    page = cast.anonymous.get(link)
    assert page.status_code == 404
    assert "the GM has renewed it" in page.content.decode()
    assert join(cast.outsider, code).status_code == 200


def test_after_too_many_wrong_codes_even_the_right_one_waits(cast, monkeypatch):
    monkeypatch.setattr("campaigns.invites.WRONG_CODE_RATE", "2/9999d")
    code = cast.campaign.invite_code

    assert [join(cast.outsider, one).status_code for one in ("a", "b", code)] == [404, 404, 429]
    assert [join(cast.ana, code).status_code for _ in range(3)] == [200] * 3


def test_a_full_or_archived_table_takes_nobody(cast, link, monkeypatch):
    monkeypatch.setattr("campaigns.invites.MAX_MEMBERS", 3)
    assert codes(join(cast.outsider, cast.campaign.invite_code)) == ["table-full"]
    assert "This table is full" in cast.anonymous.get(link).content.decode()

    cast.gm.call("PATCH", f"campaigns/{cast.campaign.id}/", {"archived": True})
    assert codes(join(cast.outsider, cast.campaign.invite_code)) == ["campaign-archived"]


def test_guests_neither_join_nor_create(cast):
    make_guest(cast.outsider)

    assert codes(join(cast.outsider, cast.campaign.invite_code)) == ["not-for-guests"]
    assert codes(cast.outsider.post("campaigns/", {"name": "X", "system": "d6"})) == ["not-for-guests"]


def test_guests_neither_invite_nor_are_joined(cast):
    make_guest(cast.gm)

    assert cast.gm.get(f"campaigns/{cast.campaign.id}/").json()["invite_code"] is None
    assert cast.gm.get(f"/campaigns/{cast.campaign.id}/invite/").status_code == 403
    assert codes(join(cast.outsider, cast.campaign.invite_code)) == ["unknown-invite"]


@pytest.mark.parametrize(
    ("public", "host", "origin"),
    [
        ("https://dice.example.org", "127.0.0.1:8000", "https://dice.example.org"),
        ("", "laptop.test:8000", "http://laptop.test:8000"),
        ("", "127.0.0.1:8000", None),
        ("", "[::1]:8000", None),
        ("http://localhost:8000", "localhost:8000", None),
    ],
)
def test_an_invite_link_is_never_on_loopback(cast, link, settings, public, host, origin):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = public, ["*"]

    campaign = cast.gm.get(f"campaigns/{cast.campaign.id}/", host=host).json()
    dialog = cast.gm.page(f"/campaigns/{cast.campaign.id}/invite/", host=host, X_Fragment="true")

    assert campaign["invite_url"] == (origin and origin + link)
    assert ("--lan" in dialog, 'class="qr"' in dialog) == (not origin, bool(origin))


def test_opening_a_link_joins_nobody_without_a_tap(cast, link):
    assert "Embers of Kessel" in cast.outsider.page(link)
    assert not is_seated(cast, "outsider")

    cast.outsider.client.post(link)

    assert is_seated(cast, "outsider")


def test_signing_up_from_an_invite_leads_to_making_a_hero(cast, link):
    form = {"username": "Wedge", "password1": PASSWORD, "next": link}

    response = cast.anonymous.client.post("/accounts/signup/", form, follow=True)

    assert is_seated(cast, "Wedge")
    assert response.redirect_chain[-1][0] == f"/characters/new/?campaign={cast.campaign.id}"


def test_signing_in_from_an_invite_offers_the_premade_heroes(cast, link):
    add_hero(cast.gm, cast.campaign, "Spare Pilot", premade=True)
    form = {"login": "outsider", "password": PASSWORD, "next": link}

    response = cast.anonymous.client.post("/accounts/login/", form, follow=True)

    assert "Spare Pilot" in response.content.decode()
