import pytest

from rules.core.dice import ScriptedDice
from rules.saga.reference.contents import CHAPTERS, reference
from tests.cast import Person, codes
from tests.rules.saga.bench import picks, scores


def test_a_preview_needs_no_account_and_no_legality(db):
    profile = {
        "species": "gamorrean",
        "class_levels": {"nonheroic": 2, "soldier": 2},
        "abilities": scores("18 16 14 6 10 8"),
        "feats": picks("armor-proficiency-medium", "improved-damage-threshold"),
        "armor": "battle-armor",
    }
    sheet = Person().post("rules/saga/preview/", profile).json()["sheet"]

    names = ("reflex", "flat_footed", "fortitude", "will", "threshold", "base_attack", "grapple")
    assert [sheet[name] for name in names] == [21, 19, 20, 12, 25, 3, 7]


def test_a_preview_names_what_it_does_not_know(db):
    response = Person().post("rules/saga/preview/", {"class_levels": {"sith": 1}, "armor": "knife"})
    assert (response.status_code, codes(response)) == (422, ["not-in-catalogue"] * 2)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_chapter_and_the_screen_are_open_to_all(db, language):
    for key in CHAPTERS:
        page = Person().page(f"/rules/saga/{key}/", Accept_Language=language)
        assert reference("table").chapters[key].entries[-1].name.say(language) in page
    assert "Saga Edition" in Person().page("/rules/saga/screen/", Accept_Language=language)


def test_the_25_unleashed_abilities_are_14_of_feats_talents_and_traits_and_11_of_the_force():
    sections = [entry.section.en for entry in reference("table").chapters["unleashed"].entries]
    assert (sections.count("Feats, talents and traits"), sections.count("The Force")) == (14, 11)


def test_entries_that_the_rules_text_changes_are_marked():
    table, book = (reference(text).entry("actions", "aid") for text in ("table", "book"))
    assert ("11 or more" in table.text[0].en, "10 or more" in book.text[0].en, table.varies) == (True,) * 3
    assert not reference("table").entry("combat", "cover").varies


def test_a_french_player_finds_a_feat_by_its_english_name():
    assert reference("table").search("mighty swing")[0].entry.key == "mighty-swing"


def test_anyone_may_roll_dice(db, monkeypatch):
    monkeypatch.setattr("rules.web.saga_api.SecureDice", lambda: ScriptedDice(8, 1, 4))
    roll = Person().post("rules/saga/roll/", {"code": "3d8+2", "difficulty": 15}).json()
    assert (roll["code"], roll["total"], roll["success"]) == ("3d8+2", 15, True)
    assert Person().post("rules/saga/roll/", {"code": "lots"}).json()["violations"][0]["field"] == "code"


def test_the_reference_leads_to_its_own_dice(db):
    assert 'href="/dice/?system=saga"' in Person().page("/rules/saga/")
    roller = Person().page("/dice/?system=saga")
    assert "/api/v1/rules/saga/roll/" in roller
    assert 'name="wild_one"' not in roller
    assert Person().get("/dice/?system=chess").status_code == 404
