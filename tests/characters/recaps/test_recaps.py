import pytest

from characters.models import Character


@pytest.fixture
def played(cast):
    gm, ana, kael, table = cast.gm, cast.ana, cast.kael, cast.campaign
    gm.do(kael, "award", character_points=1, reason="Before")
    gm.do(table, "start-adventure", title="The refinery")
    ana.do(kael, "roll", skill="blaster", difficulty=15, entered={"total": 21})
    ana.do(kael, "roll", skill="dodge", difficulty=15, entered={"total": 9})
    ana.do(kael, "roll", skill="blaster", private=True, entered={"total": 25})
    gm.undo(ana.do(kael, "roll", skill="blaster", entered={"total": 29}))
    gm.undo(gm.do(kael, "gain-dark-side-point", reason="Undone"))
    gm.do(kael, "take-damage", damage_total=35, resistance_total=30, reason="A *big* gun")
    thug = gm.post(f"campaigns/{table.id}/cast/", {"npc": "thug"}).json()["id"]
    gm.do(Character.objects.get(id=thug), "take-damage", damage_total=12, resistance_total=6)
    gm.do(table, "end-adventure", character_points=3, heroes={str(cast.selena.id): {"absent": True}})
    gm.do(kael, "award", character_points=1, reason="After")
    return f"campaigns/{table.id}/adventures/"


def test_a_recap_tells_what_mattered_between_the_start_and_the_end(cast, played):
    recap = cast.ben.get(f"{played}1/").json()

    wound, end, award = (moment["text"] for moment in recap["moments"])
    assert (recap["title"], end) == ("The refinery", "Adventure 1 is over")
    assert "Wounded" in wound
    assert "3" in award


@pytest.mark.parametrize("block", [2, 250])
def test_each_viewer_counts_only_what_they_may_see(cast, played, monkeypatch, block):
    monkeypatch.setattr("characters.recaps.recap.EVENTS_IN_A_BLOCK", block)

    def seen_by(person):
        recap = person.get(f"{played}1/").json()
        (kael,) = recap["heroes"]
        return kael["rolls"], kael["successes"], kael["best"]["total"], len(recap["moments"])

    assert [seen_by(one) for one in (cast.gm, cast.ana, cast.ben)] == [
        (3, 1, 25, 4),
        (3, 1, 25, 3),
        (2, 1, 21, 3),
    ]


def test_a_shared_copy_leaves_out_the_gms_secrets(cast, played):
    shared = cast.gm.post(f"{played}1/note/").json()
    secret = cast.gm.post(f"{played}1/note/", {"gm_only": True}).json()

    assert shared["title"] == "Adventure 1 · The refinery"
    assert "| Kael Voss | 2 | 1 | 21 (Blaster) |" in shared["text"]
    assert ("Thug" in shared["text"], "Thug" in secret["text"]) == (False, True)
    assert "A *big* gun" in cast.ben.page(f"/notes/{shared['id']}/")


def test_an_adventure_never_started_runs_from_the_end_of_the_last(cast, played):
    cast.gm.do(cast.campaign, "end-adventure")
    cast.gm.undo(cast.gm.do(cast.campaign, "start-adventure"))

    assert [one["number"] for one in cast.ben.get(played).json()["results"]] == [2, 1]
    assert cast.ben.get(f"{played}2/").json()["moments"][0]["details"] == ["After"]
    assert cast.ben.get(f"{played}3/").status_code == 404


def test_figures_follow_a_point_spent_after_the_roll(cast):
    cast.gm.do(cast.campaign, "start-adventure")
    roll = cast.ana.do(cast.kael, "roll", skill="blaster", difficulty=15, entered={"total": 13})["result"]
    url = f"campaigns/{cast.campaign.id}/adventures/1/"
    assert cast.ana.get(url).json()["heroes"][0]["successes"] == 0

    cast.ana.do(cast.kael, "add-character-point", roll=roll["id"], spent=0, entered={"total": 4})

    recap = cast.ana.get(url).json()
    assert (recap["heroes"][0]["successes"], recap["moments"], recap["ended_at"]) == (1, [], None)
