"""Claiming, approving and moving heroes."""

from functools import partial

import pytest
from django.db import transaction

from campaigns.access import lock_seat
from campaigns.founding import create_campaign
from campaigns.invites import join
from campaigns.ledger import Entry, record
from campaigns.models import Event
from characters.models import Character
from rules.core.phrases import phrase
from rules.core.play import Line
from rules.systems import PHRASEBOOK, SYSTEMS
from tests.cast import add_hero, codes
from tests.contracts.test_races import all_at_once


def act(person, hero, action, **body):
    return person.post(f"characters/{hero.id}/{action}/", body)


def seat(person, hero):
    return person.page(f"/characters/{hero.id}/seat/")


def history(person, hero):
    return [event["summary"] for event in person.get(f"characters/{hero.id}/events/").json()["results"]]


@pytest.fixture
def other(cast):
    """The outsider's table, where Ana also sits."""
    campaign = create_campaign(cast.outsider.user, "Outer Rim", "d6")
    join(cast.ana.user, campaign)
    return campaign


def test_a_premade_hero_goes_to_the_first_who_claims_it(cast):
    spare = add_hero(cast.gm, cast.campaign, "Spare", premade=True)

    assert act(cast.outsider, spare, "claim").status_code == 404
    assert act(cast.ana, spare, "claim").json()["owner"] == str(cast.ana.user.pk)
    assert act(cast.ana, spare, "claim").status_code == 200
    assert codes(act(cast.ben, spare, "claim")) == ["already-claimed"]


def test_the_gm_hands_a_hero_over_or_releases_it(cast):
    spent = cast.ana.do(cast.kael, "spend-character-points", amount=1)
    assert act(cast.ana, cast.kael, "hand-over", owner=cast.ben.user.pk).status_code == 403
    assert codes(act(cast.gm, cast.kael, "hand-over", owner=cast.outsider.user.pk)) == ["not-a-member"]

    assert act(cast.gm, cast.kael, "hand-over", owner=cast.ben.user.pk).json()["owner"] == str(
        cast.ben.user.pk
    )
    assert cast.ana.undo(spent).status_code in (403, 422)
    assert act(cast.gm, cast.kael, "hand-over", owner=None).json()["owner"] is None
    assert "Play this hero" in seat(cast.ana, cast.kael)


def test_only_its_player_moves_a_hero_and_only_to_their_own_tables(cast, other):
    assert act(cast.gm, cast.kael, "move", campaign=None).status_code == 403
    assert act(cast.ben, cast.selena, "move", campaign=other.id).status_code == 404

    moved = act(cast.ana, cast.kael, "move", campaign=other.id).json()

    assert (moved["id"], moved["campaign"], moved["status"]) == (str(cast.kael.id), str(other.id), "active")
    assert cast.gm.get(f"characters/{cast.kael.id}/").status_code == 404


def test_no_undo_crosses_a_move_even_after_a_return(cast):
    award = cast.gm.do(cast.kael, "award", character_points=3)
    act(cast.ana, cast.kael, "move", campaign=None)
    act(cast.ana, cast.kael, "move", campaign=cast.campaign.id)

    assert codes(cast.gm.undo(award)) == ["undo-moved"]


def test_the_gm_is_shown_what_was_gained_since_the_hero_was_last_here(cast):
    cast.gm.do(cast.kael, "award", character_points=3)
    act(cast.ana, cast.kael, "move", campaign=None)
    cast.ana.do(cast.kael, "award", character_points=40, credits=200)
    cast.ana.undo(cast.ana.do(cast.kael, "award", character_points=7))
    cast.ana.do(cast.kael, "spend-character-points", amount=40)

    act(cast.ana, cast.kael, "move", campaign=cast.campaign.id)

    assert "Gained elsewhere: +40 CP, +200 credits" in seat(cast.gm, cast.kael)
    assert "Spent or lost elsewhere: −40 CP" in seat(cast.gm, cast.kael)
    assert "elsewhere" not in seat(cast.ben, cast.kael)
    feed = f"/campaigns/{cast.campaign.id}/feed/"
    assert "Gained elsewhere" in cast.gm.page(feed)
    assert "elsewhere" not in cast.ben.page(feed)


@pytest.mark.parametrize("game", SYSTEMS.values())
def test_every_counter_can_be_worded(game):
    for counter in game.sheet.undo.counters:
        assert "+2" in PHRASEBOOK.word(phrase(f"delta-{counter.replace('_', '-')}", amount=2), "fr")


def test_an_arrival_is_audited_under_the_rules_of_its_new_table(cast, other):
    cast.outsider.do(other, "change-settings", starting_credits=10, skill_dice="1D")

    act(cast.ana, cast.kael, "move", campaign=other.id)

    arrival = cast.outsider.get(f"campaigns/{other.id}/events/").json()["results"][0]
    assert arrival["lines"][1]["details"]
    assert "On arrival" in seat(cast.outsider, cast.kael)


def test_a_hero_waits_for_approval(cast, other):
    cast.outsider.do(other, "change-settings", hero_approval=True)

    assert act(cast.ana, cast.kael, "move", campaign=other.id).json()["status"] == "pending"
    assert act(cast.ana, cast.kael, "approve").status_code == 403
    assert act(cast.outsider, cast.kael, "approve").json()["status"] == "active"
    assert codes(act(cast.outsider, cast.kael, "reject")) == ["not-pending"]


def test_a_rejected_hero_goes_home_with_the_reason_and_hides_nothing_by_trying_again(cast, other):
    cast.gm.do(cast.kael, "award", character_points=30)
    cast.outsider.do(other, "change-settings", hero_approval=True)
    act(cast.ana, cast.kael, "move", campaign=other.id)

    assert act(cast.outsider, cast.kael, "reject", reason="Too seasoned").status_code == 204

    hero = cast.ana.get(f"characters/{cast.kael.id}/").json()
    assert (hero["campaign"], hero["status"]) == (None, "active")
    assert "Too seasoned" in cast.ana.page("/")
    assert "Too seasoned" in seat(cast.ana, cast.kael)
    act(cast.ana, cast.kael, "move", campaign=other.id)
    assert "+30 CP" in seat(cast.outsider, cast.kael)
    assert "Too seasoned" not in cast.ana.page("/")


def test_a_player_leaves_with_their_heroes_and_is_offered_them_at_the_next_table(cast, other):
    cast.gm.do(cast.kael, "award", character_points=3)

    cast.ana.post(f"campaigns/{cast.campaign.id}/leave/")

    assert cast.ana.sheet(cast.kael)["character_points"] == 8
    assert any("+3 CP" in line for line in history(cast.ana, cast.kael))
    assert f"{cast.kael.id}/move/" in cast.ana.page(f"/campaigns/{other.id}/welcome/")


def test_heroes_outlive_their_campaign_with_what_their_owners_could_read(cast, other):
    spare = add_hero(cast.gm, cast.campaign, "Spare", premade=True)
    cast.gm.do(cast.kael, "award", character_points=3)
    cast.gm.do(cast.selena, "award", credits=70)
    lines = [
        Line(text=phrase("reason", reason=words), audience=audience, about=str(cast.kael.id))
        for words, audience in (("A shot rings out", "table"), ("The sniper is his brother", "gm"))
    ]
    with transaction.atomic():
        record(
            lock_seat(cast.gm.user, cast.campaign.id), Entry("ambush", lines, result={"sniper": "brother"})
        )
    act(cast.ana, cast.kael, "move", campaign=None)
    before = history(cast.ana, cast.kael)

    cast.gm.call("DELETE", f"campaigns/{cast.campaign.id}/")

    assert history(cast.ana, cast.kael) == before
    assert any("+70 credits" in line for line in history(cast.ben, cast.selena))
    assert not Character.objects.filter(id=spare.id).exists()
    assert "A shot rings out" in before
    assert "brother" not in str(list(Event.objects.values()))
    act(cast.ana, cast.kael, "move", campaign=other.id)
    assert "+3 CP" in seat(cast.outsider, cast.kael)


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
class TestRaces:
    def test_one_claim_wins(self, cast):
        spare = add_hero(cast.gm, cast.campaign, "Spare", premade=True)

        statuses = all_at_once([partial(act, one, spare, "claim") for one in (cast.gm, cast.ana, cast.ben)])

        assert statuses == {200: 1, 409: 2}

    def test_heroes_crossing_between_two_tables_never_deadlock(self, cast, other):
        going = [add_hero(cast.ana, cast.campaign, f"Going {n}") for n in range(4)]
        coming = [add_hero(cast.ana, other, f"Coming {n}") for n in range(4)]
        calls = [partial(act, cast.ana, hero, "move", campaign=other.id) for hero in going]
        calls += [partial(act, cast.ana, hero, "move", campaign=cast.campaign.id) for hero in coming]

        assert all_at_once(calls) == {200: 8}
        assert set(other.characters.all()) == set(going)

    def test_no_hero_stays_at_a_table_that_removes_its_player(self, cast, other):
        heroes = [add_hero(cast.ana, other, f"Late {n}") for n in range(6)]
        calls = [partial(act, cast.ana, hero, "move", campaign=cast.campaign.id) for hero in heroes]
        calls.append(
            partial(cast.gm.call, "DELETE", f"campaigns/{cast.campaign.id}/members/{cast.ana.user.pk}/")
        )

        statuses = all_at_once(calls)

        assert statuses[204] == 1
        assert set(statuses) <= {200, 204, 404}
        assert not cast.campaign.characters.filter(owner=cast.ana.user).exists()
