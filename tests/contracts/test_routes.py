"""What holds for every route that can be read."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Membership
from characters.models import Character
from tests.cast import Person, add_hero
from tests.contracts.routes import readable_urls
from tests.contracts.secrets import MARKER, plant_secrets

SCRIPT = "<script>alert(1)</script>"


def read_all(person, cast, **headers):
    for url in readable_urls():
        yield url, person.get(url, **headers)
    for url in ("/api/v1/characters/", "/characters/new/"):
        yield url, person.get(f"{url}?campaign={cast.campaign.id}", **headers)


def text_of(response):
    return response.getvalue().decode(errors="replace")


def test_no_secret_reaches_another_player(cast):
    plant_secrets(cast)

    assert any(MARKER in text_of(response) for _, response in read_all(cast.gm, cast))
    assert [url for url, response in read_all(cast.ben, cast) if MARKER in text_of(response)] == []


def test_nothing_of_a_table_reaches_an_outsider(cast):
    plant_secrets(cast)

    for person in (cast.outsider, cast.anonymous):
        for url, response in read_all(person, cast):
            assert response.status_code < 500, url
            assert not any(word in text_of(response) for word in (MARKER, "Kael Voss", "Embers of Kessel")), (
                url
            )


def test_users_text_stays_text_on_every_page_in_french(cast):
    Character.objects.update(name=SCRIPT, concept=SCRIPT, description=SCRIPT, background=SCRIPT, notes=SCRIPT)
    type(cast.campaign).objects.update(name=SCRIPT)
    cast.ana.do(cast.kael, "spend-force-point", reason=SCRIPT)
    cast.gm.do(cast.kael, "gain-dark-side-point", reason=SCRIPT)
    cast.ana.do(cast.campaign, "roll-dice", code="2D", label=SCRIPT)

    for url, response in read_all(cast.gm, cast, Accept_Language="fr"):
        assert response.status_code < 500, url
        assert "html" not in response.get("Content-Type", "") or SCRIPT not in text_of(response), url


def test_query_counts_stay_flat_as_the_party_grows_tenfold(cast):
    def counts():
        only = {"character_id": [cast.kael.id], "campaign_id": [cast.campaign.id], "event_id": [event["id"]]}
        found = {}
        for url in urls or list(readable_urls(only)):
            with CaptureQueriesContext(connection) as queries:
                cast.gm.get(url)
            found[url] = len(queries)
        with CaptureQueriesContext(connection) as queries:
            cast.ana.do(cast.kael, "roll", skill="blaster", entered={"total": 12})
        return found | {"roll": len(queries)}

    event, urls = cast.ana.do(cast.kael, "roll", skill="blaster", entered={"total": 12}), None
    small = counts()
    urls = [url for url in small if url != "roll"]
    for number in range(18):
        player = Person(f"player {number}")
        Membership.objects.create(campaign=cast.campaign, user=player.user, role="player")
        hero = add_hero(player, cast.campaign, f"Hero {number}")
        player.do(hero, "roll", skill="dodge", entered={"total": 12})

    assert {url: count for url, count in counts().items() if count > small[url]} == {}
