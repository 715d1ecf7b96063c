import gzip

import pytest

from webcore.assets import asset

NAMES = ["css", "js", "font", "favicon"]


@pytest.mark.parametrize("name", NAMES)
def test_an_asset_is_compressed_and_cached_for_ever(client, name):
    response = client.get(asset(name).url, headers={"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(response.content) == asset(name).content
    assert "immutable" in response["Cache-Control"]


def test_a_client_without_gzip_gets_plain_text(client):
    response = client.get(asset("css").url)
    assert "Content-Encoding" not in response
    assert asset("font").url.encode() in response.content


def test_an_outdated_address_still_answers_but_is_not_cached(client):
    response = client.get("/assets/js.000000000000.js")
    assert response.content == asset("js").content
    assert response["Cache-Control"] == "no-cache"


def test_an_unknown_asset_is_not_found(client):
    assert client.get("/assets/settings.py").status_code == 404


def test_the_assets_leave_a_third_of_the_first_load_budget_to_the_page():
    assert sum(len(asset(name).gzipped) for name in NAMES) < 67_000
