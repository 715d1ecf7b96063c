from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from campaigns.models import Campaign, Event, Membership, Mention
from characters.models import Character, Roll
from swd6.accounts.models import User
from swd6.demo import guests
from tests.cast import Person, codes
from tests.rules.d6.bench import SMUGGLER


def start(person, **headers):
    return person.client.post("/demo/", headers=headers)


def switch(person, role):
    return person.client.post("/demo/switch/", {"role": role})


def who(person):
    return person.get("auth/me/").json().get("username")


def results(person, path):
    return person.get(path).json()["results"]


def expire_guests():
    User.objects.exclude(expires_at=None).update(expires_at=timezone.now())


@pytest.fixture
def visitor(db):
    person = Person()
    person.table = start(person).url.lstrip("/")
    return person


def test_one_tap_seats_the_visitor_as_gm_of_a_table_in_mid_adventure(visitor):
    campaign = Campaign.objects.get()
    assert visitor.table == f"campaigns/{campaign.id}/"
    assert who(visitor).startswith("Demo GM #")
    assert (campaign.state.adventuring, campaign.state.settings.destiny) == (True, True)

    characters = results(visitor, f"characters/?campaign={campaign.id}")
    party = {one["name"]: one["sheet"] for one in characters if one["kind"] == "hero"}
    assert {name: sheet["wound"] for name, sheet in party.items()} == {
        "Dax Orrin": "wounded",
        "Ysane Tavrel": "unhurt",
        "Rrowak": "stunned",
        "Pikka": "wounded-twice",
        "Ulmar Keth": "unhurt",
    }
    jedi, mechanic = (Character.objects.get(name=name).state for name in ("Ysane Tavrel", "Rrowak"))
    assert (jedi.dark_side_points, len(jedi.dark_side_checks), jedi.turned) == (3, 1, False)
    assert len(mechanic.spent_force_points) == 1
    # The dark side check is the only thing that asks for the visitor's attention.
    assert not Roll.objects.filter(awaits_gm=True).exists()


def test_the_players_view_opens_their_sheet_and_hides_the_secret_roll(visitor):
    def commands():
        return {event["command"] for event in results(visitor, f"{visitor.table}events/")}

    assert "party-roll" in commands()
    assert switch(visitor, "player").url == f"/characters/{Character.objects.get(name='Dax Orrin').id}/"
    assert who(visitor).startswith("Demo player #")
    assert "party-roll" not in commands()
    assert switch(visitor, "gm").url == f"/{visitor.table}"


def test_the_table_is_set_in_the_visitors_language(db):
    person = Person()
    start(person, accept_language="fr")
    assert Campaign.objects.get().name == "Les Braises de Kessel"
    assert who(person).startswith("MJ démo #")
    assert Character.objects.get(name="Dax Orrin").background.startswith("Dax passait")


def test_a_second_tap_resumes_the_demo(visitor):
    switch(visitor, "player")
    assert start(visitor).url == f"/{visitor.table}"
    assert (User.objects.count(), who(visitor)[:7]) == (2, "Demo GM")


def test_a_tap_after_deleting_the_table_makes_a_new_one(visitor):
    Campaign.objects.all().delete()
    assert start(visitor).url == f"/campaigns/{Campaign.objects.get().id}/"
    assert User.objects.count() == 2


def test_each_visitor_has_a_private_table(visitor):
    other = Person()
    start(other)
    assert other.get(f"{visitor.table}events/").status_code == 404


def test_the_switch_reaches_nobody_but_the_two_guests(cast, visitor):
    switch(visitor, str(cast.gm.user.pk))
    assert who(visitor).startswith("Demo GM")
    assert switch(cast.anonymous, "gm").url == "/"
    assert who(cast.anonymous) is None


def test_a_signed_in_user_is_back_after_leaving_and_the_demo_is_gone(db):
    ana = Person("ana")
    start(ana)
    assert who(ana).startswith("Demo GM")
    ana.client.post("/demo/leave/")
    assert who(ana) == "ana"
    assert (User.objects.count(), Campaign.objects.count()) == (1, 0)


def test_guests_last_a_day(visitor):
    for guest in User.objects.all():
        assert timedelta(hours=23) < guest.expires_at - timezone.now() <= timedelta(hours=24)
    expire_guests()
    assert switch(visitor, "player").url == "/"
    assert who(visitor) is None


def test_guests_cannot_upload(visitor):
    response = visitor.client.post(f"/api/v1/characters/{Character.objects.first().id}/portrait/")
    assert (response.status_code, codes(response)) == (403, ["not-for-guests"])


def test_the_purge_takes_all_that_expired_guests_made_and_nothing_else(cast):
    models = (User, Campaign, Membership, Character, Roll, Event, Mention)
    before = [model.objects.count() for model in models]
    person = Person()
    start(person)
    assert person.post("characters/", {"name": "Rook", "system": "d6", "build": SMUGGLER}).status_code == 201
    call_command("purge_demos", stdout=StringIO())
    assert who(person).startswith("Demo GM")

    expire_guests()
    call_command("purge_demos", stdout=(said := StringIO()))
    assert said.getvalue() == "Expired guests removed: 2\n"
    assert [model.objects.count() for model in models] == before


def test_the_purge_spares_a_real_table_where_a_guest_sat(cast, visitor):
    guest = User.objects.exclude(expires_at=None).first()
    Membership.objects.create(campaign=cast.campaign, user=guest, role="player")
    expire_guests()
    guests.purge_expired()
    assert list(Campaign.objects.all()) == [cast.campaign]


def test_a_later_start_purges_expired_demos(visitor):
    expire_guests()
    start(Person())
    assert (User.objects.count(), Campaign.objects.count()) == (2, 1)


def test_a_taken_number_gives_way_to_a_longer_one(db, monkeypatch):
    monkeypatch.setattr(guests.secrets, "choice", lambda numbers: numbers[0])
    assert [guests.create_guests()[0].username for _ in range(2)] == ["Demo GM #100", "Demo GM #1000"]


def test_new_demos_are_limited_by_address_but_resuming_is_not(db, settings):
    settings.DEMO_RATE = "1/36500d"
    first = Person()
    assert [start(person).status_code for person in (first, Person(), first)] == [302, 429, 302]
    assert Campaign.objects.count() == 1


def test_starting_takes_a_post_with_its_csrf_proof(db):
    assert Client().get("/demo/").status_code == 405
    assert Client(enforce_csrf_checks=True).post("/demo/").status_code == 403
    assert not User.objects.exists()


def test_an_operator_can_turn_it_off(db, settings):
    settings.DEMO_ENABLED = False
    assert start(Person()).status_code == 404
    assert not User.objects.exists()
