from tests.cast import add_hero, codes


def test_the_party_lists_the_heroes_in_play_with_their_figures(cast):
    add_hero(cast.gm, cast.campaign, "Unclaimed", premade=True)
    cast.gm.do(cast.kael, "set-wound", wound="wounded")
    members = cast.ben.get(f"campaigns/{cast.campaign.id}/party/").json()["members"]
    fields = ("id", "name", "wound", "character_points", "force_points", "dark_side_points", "turned")
    assert [[member[field] for field in fields] for member in members] == [
        [str(cast.kael.id), "Kael Voss", "wounded", 5, 1, 0, False],
        [str(cast.selena.id), "Séléna Dréval", "unhurt", 5, 2, 0, False],
    ]


def test_best_ranks_the_party_at_one_skill_or_all(cast):
    path = f"campaigns/{cast.campaign.id}/d6/best/"
    (search,) = cast.ana.get(f"{path}?skill=search").json()["skills"]
    assert search["name"] == "Search"
    assert [(hero["name"], hero["code"]) for hero in search["heroes"]] == [
        ("Séléna Dréval", "4D"),
        ("Kael Voss", "3D"),
    ]
    assert {"search", "blaster", "control"} <= {skill["key"] for skill in cast.ana.get(path).json()["skills"]}
    assert codes(cast.ana.get(f"{path}?skill=podracing-on-ice")) == ["unknown-skill"]


def test_outsiders_learn_nothing_of_the_party(cast):
    for part in ("party", "d6/best"):
        assert cast.outsider.get(f"campaigns/{cast.campaign.id}/{part}/").status_code == 404
