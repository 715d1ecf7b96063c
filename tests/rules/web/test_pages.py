"""The reference, as a visitor reads it."""

import re

import pytest

from rules.d6.reference.contents import reference
from rules.web.addresses import entry_url

pytestmark = pytest.mark.django_db


def read(client, url, language="en", **headers):
    response = client.get(url, headers={"Accept-Language": language, **headers}, follow=True)
    assert response.status_code == 200, url
    return response.content.decode()


@pytest.mark.parametrize(("language", "suffix"), [("en", ""), ("fr", "?rules_text=book")])
def test_every_chapter_opens_without_an_account_and_links_only_to_what_exists(client, language, suffix):
    contents = read(client, "/rules/", language)
    for chapter in reference("table").chapters:
        assert f'href="/rules/d6/{chapter}/"' in contents
        page = read(client, f"/rules/d6/{chapter}/{suffix}", language)
        links = re.findall(r'href="/rules/d6/([\w-]+)/([\w-]+)/', page)
        assert links
        assert all(entry_url("d6", *link) for link in links)


def test_an_entry_gives_its_page_and_follows_the_switch(client):
    summary = read(client, "/rules/d6/species/wookiee/")
    assert "11, up to 12" in summary
    assert "page 216" in summary
    assert "Summary and rulebook differ" in summary
    assert "11, jusqu’à 15" in read(client, "/rules/d6/species/wookiee/?rules_text=book", "fr")
    assert "differ" not in read(client, "/rules/d6/species/human/")


def test_destiny_is_marked_as_an_adaptation(client):
    assert "This project’s own adaptation" in read(client, "/rules/d6/points/destiny-points/")


def test_search_works_as_a_page_and_as_a_fragment(client):
    assert "/rules/d6/powers/telekinesis/" in read(client, "/rules/d6/?q=telekinesie")
    fragment = read(client, "/rules/d6/?q=<b>zzz", **{"X-Fragment": "true"})
    assert "Nothing found" in fragment
    assert "<html" not in fragment
    assert "<b>zzz" not in read(client, "/rules/d6/?q=<b>zzz")


@pytest.mark.parametrize("path", ["d20/", "d6/cooking/", "d6/species/hutt/", "d6/cooking/wookiee/"])
def test_an_unknown_address_is_not_found(client, path):
    assert client.get(f"/rules/{path}").status_code == 404


def test_homebrew_has_no_address():
    assert entry_url("d6", "skills", "dodge", "book") == "/rules/d6/skills/dodge/?rules_text=book"
    assert entry_url("d6", "skills", "podracing") == ""


def test_the_screen_follows_the_switch(client):
    assert "9–13" in read(client, "/rules/d6/screen/")
    assert "9–13" not in read(client, "/rules/d6/screen/?rules_text=book")
