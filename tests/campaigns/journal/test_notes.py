import pytest

from campaigns.models import Campaign
from tests.cast import codes


def write(cast, person, title, **more):
    response = person.post(f"campaigns/{cast.campaign.id}/notes/", {"title": title, **more})
    assert response.status_code == 201, response.content
    return f"notes/{response.json()['id']}/"


def titles(cast, person, search=""):
    found = person.client.get(f"/api/v1/campaigns/{cast.campaign.id}/notes/", {"q": search})
    return [note["title"] for note in found.json()["results"]]


def test_the_table_reads_a_note_which_its_author_and_the_gm_change(cast):
    note = write(cast, cast.ana, "Clues", text="**Level 4** <script>x</script>")

    page = cast.ben.page(f"/{note}")
    assert "<strong>Level 4</strong>" in page
    assert "<script>x" not in page
    assert [cast.ben.call(method, note).status_code for method in ("PATCH", "DELETE")] == [403, 403]
    assert cast.ana.call("PATCH", note, {"title": "Leads"}).json()["versions"] == {"title": 1, "text": 0}
    assert cast.outsider.get(note).status_code == 404
    assert cast.gm.call("DELETE", note).status_code == 204
    assert titles(cast, cast.ana) == []


def test_a_stale_autosave_overwrites_nothing(cast):
    note = write(cast, cast.ana, "Clues")

    assert cast.gm.call("PUT", f"{note}texts/text/", {"text": "GM", "version": 0}).json()["version"] == 1
    assert cast.ana.call("PUT", f"{note}texts/text/", {"text": "Ana", "version": 0}).status_code == 409
    assert cast.ana.call("PUT", f"{note}texts/title/", {"text": "Leads", "version": 0}).status_code == 200
    assert cast.ana.call("PUT", f"{note}texts/title/", {"text": " ", "version": 1}).status_code == 400
    assert titles(cast, cast.ben, "leads gm") == ["Leads"]


@pytest.mark.parametrize("search", ["SELENA", "séléna", "epee ÉTOILE", "coeur", "l'etoile", "100%"])
def test_search_is_blind_to_case_and_accents(cast, search):
    write(cast, cast.ana, "Séléna", text="L’Étoile, son ÉPÉE et son cœur, à 100%")
    write(cast, cast.ana, "Kael", text="1000 crédits")

    assert titles(cast, cast.ben, search) == ["Séléna"]


def test_a_gm_only_note_does_not_exist_for_players(cast, monkeypatch):
    told = []
    monkeypatch.setattr("campaigns.journal.notes.tell_pages", lambda _, users: told.append(set(users)))
    note = write(cast, cast.gm, "Traitor", gm_only=True)
    cast.gm.call("PUT", f"{note}texts/text/", {"text": "Vesh", "version": 0})

    assert told == [{cast.gm.user.pk}] * 2
    assert titles(cast, cast.ana, "traitor") == []
    assert {cast.ana.call(method, note).status_code for method in ("GET", "PATCH", "DELETE")} == {404}

    cast.gm.call("PATCH", note, {"gm_only": False})
    assert titles(cast, cast.ana) == ["Traitor"]
    assert cast.ana.user.pk in told[-1]


def test_a_player_cannot_hide_a_note(cast):
    hidden = cast.ana.post(f"campaigns/{cast.campaign.id}/notes/", {"title": "Mine", "gm_only": True})

    assert codes(hidden) == ["gm-only"]
    assert codes(cast.ana.call("PATCH", write(cast, cast.ana, "Mine"), {"gm_only": True})) == ["gm-only"]


def test_an_archived_journal_is_only_read(cast):
    note = write(cast, cast.ana, "Clues")
    Campaign.objects.update(archived=True)

    assert codes(cast.ana.call("DELETE", note)) == ["campaign-archived"]
    assert "data-autosave" not in cast.ana.page(f"/{note}")


def test_the_page_reaches_older_notes_and_searches(cast, monkeypatch):
    monkeypatch.setattr("campaigns.journal.views.LISTED", 1)
    write(cast, cast.ana, "Oldest")
    write(cast, cast.ana, "Latest")
    journal = f"/campaigns/{cast.campaign.id}/journal/"

    assert "Oldest" not in cast.ben.page(journal)
    assert "Oldest" in cast.ben.page(f"{journal}?all")
    assert "Oldest" in cast.ben.page(f"{journal}notes/?q=old")
