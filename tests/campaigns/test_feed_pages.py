import re

from campaigns.views.feed import LATEST


def feed(person, cast):
    return person.page(f"/campaigns/{cast.campaign.id}/feed/")


def test_a_private_roll_is_tagged_for_those_who_see_it(cast):
    cast.ana.do(cast.kael, "roll", skill="blaster", private=True)
    assert [">private<" in feed(person, cast) for person in (cast.gm, cast.ana)] == [True, True]
    assert "Blaster" not in feed(cast.ben, cast)


def test_an_event_offers_undo_to_who_may_and_is_struck_once_undone(cast):
    event = cast.gm.do(cast.kael, "award", character_points=2, reason="<i>Bold</i>")
    assert event["undo_url"] in feed(cast.gm, cast)
    assert event["undo_url"] not in feed(cast.ana, cast)
    cast.gm.undo(event)
    page = feed(cast.gm, cast)
    assert 'class="undone"' in page
    assert event["undo_url"] not in page
    assert "&lt;i&gt;Bold" in page


def test_earlier_events_follow_with_no_gap_and_no_repeat(cast):
    for number in range(LATEST + 2):
        cast.gm.do(cast.kael, "award", credits=1, reason=f"job-{number}")
    latest = feed(cast.ana, cast)
    earlier_url = re.search(r'data-dialog="([^"]+)"', latest)[1]
    earlier = cast.ana.page(earlier_url)
    assert re.findall(r"job-(\d+)", latest + earlier) == [
        str(number) for number in reversed(range(LATEST + 2))
    ]
    assert "data-dialog" not in earlier
    assert cast.outsider.get(earlier_url).status_code == 404
