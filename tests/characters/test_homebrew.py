import pytest

from campaigns.founding import create_campaign
from campaigns.models import Membership
from characters.models import Character, Draft
from characters.services.lifecycle import clone
from characters.services.moves import move_character
from characters.views.d6.parts import PARTS
from rules.d6.catalogue import catalogue
from rules.d6.homebrew.state import KINDS
from tests.cast import add_hero, codes
from tests.rules.d6.bench import JEDI, SMUGGLER
from tests.rules.d6.homebrew.samples import SLING, SPECIES, VISION, WEAVING


def define(cast, kind, body, **changes):
    return cast.gm.do(cast.campaign, f"define-{kind}", **body | changes)


def key_of(event):
    return event["result"]["key"]


def held(character):
    homebrew = Character.objects.get(id=character.id).campaign.state.homebrew
    return {entry.name.en: entry.archived for _kind, entry in homebrew.entries()}


@pytest.fixture
def zabrak(cast):
    skill = key_of(define(cast, "skill", WEAVING, species_only=True))
    define(cast, "power", VISION)
    species = key_of(define(cast, "species", SPECIES, special_skills=[skill]))
    return add_hero(cast.ana, cast.campaign, "Maul", SMUGGLER | {"species": species})


@pytest.mark.parametrize("way", ["home", "table", "clone", "leave", "deletion"])
def test_a_hero_takes_along_what_it_uses_and_what_that_rests_on(cast, zabrak, way):
    if way == "home":
        move_character(cast.ana.user, zabrak.id, None)
    elif way == "table":
        other = create_campaign(cast.ben.user, "Other", "d6")
        Membership.objects.create(campaign=other, user=cast.ana.user, role="player")
        move_character(cast.ana.user, zabrak.id, other.id)
    elif way == "clone":
        zabrak = clone(cast.ana.user, zabrak.id, None, at_table=False).character
    elif way == "leave":
        cast.ana.post(f"campaigns/{cast.campaign.id}/leave/")
    else:
        cast.gm.call("DELETE", f"campaigns/{cast.campaign.id}/")
    assert held(zabrak) == {"Zabrak": True, "Net Weaving": True}
    assert "Zabrak" in cast.ana.page(f"/characters/{zabrak.id}/")


def test_a_hero_who_comes_back_leaves_the_tables_version_alone(cast, zabrak):
    move_character(cast.ana.user, zabrak.id, None)
    move_character(cast.ana.user, zabrak.id, cast.campaign.id)
    assert set(held(zabrak).values()) == {False}


def test_undo_takes_away_nothing_that_is_relied_on(cast):
    added = define(cast, "skill", WEAVING)
    taught = cast.gm.do(cast.kael, "correct", skill=key_of(added), code="4D", reason="Taught")
    assert codes(cast.gm.undo(added)) == ["homebrew-in-use"]
    cast.gm.undo(taught)
    net = define(cast, "item", SLING, bonuses=[{"skill": key_of(added), "code": "1D"}])
    assert codes(cast.gm.undo(added)) == ["undo-breaks"]
    assert [cast.gm.undo(event).status_code for event in (net, added)] == [200, 200]


def test_undo_puts_nothing_back_that_the_table_has_lost(cast):
    added = define(cast, "skill", WEAVING)
    cast.gm.do(cast.kael, "correct", skill=key_of(added), code="4D", reason="Taught")
    forgotten = cast.gm.do(cast.kael, "correct", skill=key_of(added), code="2D+2", reason="Forgotten")
    assert cast.gm.undo(added).status_code == 200
    assert codes(cast.gm.undo(forgotten)) == ["undo-breaks"]


def test_a_sheet_that_names_unknown_keys_is_shown_and_flagged(cast):
    lost = {
        "species": "lost",
        "skills": {"lost": 3},
        "powers": {"lost": True},
        "specializations": {"lost-knots": {"skill": "lost", "name": "Knots", "pips": 3}},
        "gear": {"net": {"item": "lost"}},
        "favorites": {"skill:lost": True, "specialization:lost-knots": True},
    }
    Character.objects.filter(id=cast.selena.id).update(data=cast.selena.data | lost)
    base = f"/characters/{cast.selena.id}/"
    pages = [base, f"/api/v1{base}", f"{base}audit/", *(f"{base}sheet/{part}/" for part in PARTS)]
    assert [url for url in pages if cast.gm.get(url).status_code >= 500] == []
    assert "3 departures" in cast.gm.page(f"/campaigns/{cast.campaign.id}/")


def test_a_draft_outlives_its_tables_homebrew(cast):
    build = JEDI | {"species": key_of(define(cast, "species", SPECIES))}
    draft = Draft.objects.create(owner=cast.ana.user, campaign=cast.campaign, system="d6", build=build)
    cast.ana.post(f"campaigns/{cast.campaign.id}/leave/")
    assert cast.ana.get(f"drafts/{draft.id}/").json()["build"]["species"] == "human"


def test_players_read_the_homebrew_and_only_the_gm_gets_its_forms(cast, zabrak):
    define(cast, "item", SLING)
    url = f"/campaigns/{cast.campaign.id}/homebrew/"
    page = cast.ben.page(url, Accept_Language="fr")
    assert all(name in page for name in ("Zabrak", "Tissage de filets", "Far Vision", "Ion Sling"))
    assert "archive-homebrew" not in page
    assert cast.ben.get(f"{url}form/?kind=skills").status_code == 403
    listed = cast.ben.get(f"campaigns/{cast.campaign.id}/d6/homebrew/").json()
    assert [one["name"] for one in listed["skills"]] == ["Net Weaving"]


@pytest.mark.parametrize("kind", KINDS)
def test_any_entry_can_be_started_from(cast, kind):
    for key in list(getattr(catalogue(), kind))[::4]:
        assert "homebrew-form" in cast.gm.page(
            f"/campaigns/{cast.campaign.id}/homebrew/form/?kind={kind}&like={key}"
        )
