import html
import re

from campaigns.founding import create_campaign
from campaigns.models import Membership
from characters.models import Character


def history(person, character, query=""):
    return person.get(f"characters/{character.id}/events/{query}").json()["results"]


def commands(person, character):
    return [event["command"] for event in history(person, character)]


def test_a_history_holds_only_the_lines_about_its_character_newest_first(cast):
    cast.gm.do(cast.kael, "take-damage", damage_total=11, resistance_total=10)
    cast.ben.do(cast.selena, "roll", skill="dodge")
    cast.gm.do(cast.campaign, "next-round")
    cast.gm.do(cast.campaign, "end-adventure", character_points=4)

    assert commands(cast.ana, cast.kael) == ["end-adventure", "take-damage", "create-character"]
    award = history(cast.ana, cast.kael)[0]
    assert [line["text"] for line in award["lines"]] == [award["summary"]]
    assert "Kael Voss" in award["summary"]


def test_a_private_roll_is_for_its_player_and_the_gm(cast):
    cast.ana.do(cast.kael, "roll", skill="con", private=True)
    seen = ["roll" in commands(person, cast.kael) for person in (cast.ana, cast.gm, cast.ben)]
    assert seen == [True, True, False]
    assert cast.outsider.get(f"characters/{cast.kael.id}/events/").status_code == 404


def test_a_history_follows_the_hero_without_the_secrets_of_a_former_table(cast):
    cast.gm.do(cast.kael, "award", character_points=2)
    cast.ana.do(cast.kael, "roll", skill="con", private=True)
    new_gm, elsewhere = cast.outsider, create_campaign(cast.outsider.user, "Elsewhere", "d6")
    for player in (cast.ana, cast.ben):
        Membership.objects.create(campaign=elsewhere, user=player.user, role="player")
    Character.objects.filter(id=cast.kael.id).update(campaign=elsewhere)
    new_gm.do(cast.kael, "gain-dark-side-point")

    assert commands(cast.ana, cast.kael) == ["gain-dark-side-point", "roll", "award", "create-character"]
    assert commands(new_gm, cast.kael) == ["gain-dark-side-point", "award", "create-character"]
    assert commands(cast.ben, cast.kael) == ["gain-dark-side-point"]
    assert [bool(event["undo_url"]) for event in history(new_gm, cast.kael)] == [True, False, False]


def test_an_undo_from_the_history_leaves_its_trace_there(cast):
    cast.ana.do(cast.kael, "spend-character-points", amount=2)
    assert cast.ana.post(history(cast.ana, cast.kael)[0]["undo_url"]).status_code == 200
    trace, spending, _ = history(cast.ana, cast.kael)
    assert (trace["undoes"], spending["undone"]) == (spending["id"], True)


def test_what_befell_the_whole_table_is_not_undone_from_one_history(cast):
    cast.gm.do(cast.campaign, "end-adventure", character_points=4)
    assert history(cast.gm, cast.kael)[0]["undo_url"] is None


def test_pages_of_history_neither_skip_nor_repeat(cast):
    for credits in range(1, 5):
        cast.gm.do(cast.kael, "award", credits=credits)
    everything = [event["id"] for event in history(cast.ana, cast.kael)]

    from_api, url = [], f"characters/{cast.kael.id}/events/?limit=2"
    while url:
        page = cast.ana.get(url).json()
        from_api, url = from_api + [event["id"] for event in page["results"]], page["next"]
    from_pages, urls = [], [f"/characters/{cast.kael.id}/history/?limit=2"]
    while urls:
        fragment = cast.ana.page(html.unescape(urls[0]))
        from_pages += re.findall(r'id="history-event-([^"]+)"', fragment)
        urls = re.findall(r'data-lazy="([^"]+)"', fragment)

    assert len(everything) == 5
    assert from_api == from_pages == everything
