from tests.cast import codes
from tests.rules.d6.bench import SMUGGLER


def test_a_roll_answers_with_its_event_and_the_character(cast, script_dice):
    script_dice(6, 3, 4, 2, 1)
    answer = cast.ana.send(cast.kael, "roll", skill="blaster", actions=2, difficulty="moderate").json()

    result = answer["event"]["result"]
    assert (result["code"], result["total"], result["success"]) == ("4D+1", 17, True)
    assert answer["event"]["summary"] == "Kael Voss rolled Blaster: success, 17 against 15"
    assert answer["character"]["sheet"]["skills"]["blaster"] == "5D+1"


def test_a_point_on_a_resistance_roll_lightens_the_wound_and_undo_brings_it_back(cast, script_dice):
    hit = cast.gm.do(cast.kael, "take-damage", damage_total=15, resistance_total=10)
    assert (hit["result"]["margin"], hit["result"]["wound"]) == (5, "wounded")

    script_dice(3)
    point = cast.ana.do(cast.kael, "add-character-point", roll=hit["result"]["roll"]["id"], spent=0)
    sheet = cast.ana.sheet(cast.kael)
    assert (sheet["wound"], sheet["character_points"]) == ("stunned", 4)

    assert codes(cast.gm.undo(hit)) == ["undo-in-the-way"]
    assert cast.ana.undo(point).status_code == 403
    assert cast.gm.undo(point).status_code == 200
    assert cast.ana.sheet(cast.kael)["wound"] == "wounded"
    assert cast.gm.undo(hit).status_code == 200
    sheet = cast.ana.sheet(cast.kael)
    assert (sheet["wound"], sheet["character_points"]) == ("unhurt", 5)


def test_a_secret_party_roll_stays_out_of_the_players_feed(cast):
    cast.gm.do(cast.campaign, "party-roll", skill="search", secret=True)

    def commands(person):
        return [
            event["command"]
            for event in person.get(f"campaigns/{cast.campaign.id}/events/").json()["results"]
        ]

    assert "party-roll" in commands(cast.gm)
    assert "party-roll" not in commands(cast.ana)


def test_a_character_made_without_a_campaign_is_at_no_table(cast):
    response = cast.outsider.post("characters/", {"name": "Rook", "system": "d6", "build": SMUGGLER})

    assert response.status_code == 201
    assert response.json()["campaign"] is None
    assert [one["name"] for one in cast.outsider.get("characters/").json()["results"]] == ["Rook"]
