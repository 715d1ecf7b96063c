from tests.cast import codes


def test_points_go_back_by_their_difference_whatever_came_after(cast):
    award = cast.gm.do(cast.kael, "award", character_points=3)
    cast.ana.do(cast.kael, "spend-character-points", amount=2)

    assert cast.gm.undo(award).json()["summary"] == "gm undid: Kael Voss: +3 CP"
    assert cast.ana.sheet(cast.kael)["character_points"] == 3
    assert codes(cast.gm.undo(award)) == ["already-undone"]


def test_points_already_spent_cannot_be_taken_back(cast):
    award = cast.gm.do(cast.kael, "award", character_points=3)
    cast.ana.do(cast.kael, "spend-character-points", amount=7)

    assert codes(cast.gm.undo(award)) == ["undo-negative"]


def test_a_later_change_to_the_same_thing_is_named_and_can_be_undone_first(cast):
    first = cast.gm.do(cast.kael, "take-damage", damage_total=15, resistance_total=10)
    second = cast.gm.do(cast.kael, "take-damage", damage_total=16, resistance_total=10)

    assert "16 against 10" in cast.gm.undo(first).json()["violations"][0]["message"]
    assert [cast.gm.undo(event).status_code for event in (second, first)] == [200, 200]
    assert cast.ana.sheet(cast.kael)["wound"] == "unhurt"


def test_a_later_roll_does_not_pin_a_wound(cast):
    hit = cast.gm.do(cast.kael, "take-damage", damage_total=15, resistance_total=10)
    cast.ana.do(cast.kael, "set-actions", actions=2)
    cast.ana.do(cast.kael, "roll", skill="blaster")

    assert cast.gm.undo(hit).status_code == 200


def test_a_player_undoes_their_own_spending_but_not_their_rolls(cast):
    spending = cast.ana.do(cast.kael, "spend-character-points", amount=2)
    roll = cast.ana.do(cast.kael, "roll", skill="blaster")

    assert (roll["undo_url"], cast.ana.undo(roll).status_code) == (None, 403)
    assert [person.undo(spending).status_code for person in (cast.outsider, cast.ben, cast.ana)] == [
        404,
        403,
        200,
    ]


def test_an_undo_may_not_lift_force_points_over_their_cap(cast):
    spent = cast.ana.do(cast.kael, "spend-force-point")
    cast.gm.do(cast.kael, "award", force_points=5)

    assert codes(cast.gm.undo(spent)) == ["undo-breaks"]


def test_the_gm_can_undo_a_turning(cast):
    for _ in range(2):
        cast.gm.do(cast.selena, "gain-dark-side-point")
        check = cast.gm.do(cast.selena, "dark-side-check", entered={"total": 1})
    assert check["result"]["turned"]

    cast.gm.undo(check)
    sheet = cast.ben.sheet(cast.selena)
    assert (sheet["turned"], len(sheet["dark_side_checks"])) == (False, 1)


def test_undoing_a_private_roll_leaves_a_private_trace(cast):
    roll = cast.ana.do(cast.kael, "roll", skill="con", private=True)
    assert cast.ben.undo(roll).status_code == 404
    cast.gm.undo(roll)

    feed = f"campaigns/{cast.campaign.id}/events/"
    assert [event["command"] for event in cast.ana.get(feed).json()["results"][:2]] == ["undo", "roll"]
    assert {event["command"] for event in cast.ben.get(feed).json()["results"]} == {"create-character"}
