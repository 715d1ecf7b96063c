import pytest
from django.contrib.auth.models import Group
from django.test import RequestFactory

from swd6.accounts.models import User
from webcore.api import paginate


def test_phrases_and_names_go_out_in_the_readers_language(form_squad):
    note = "Ce personnage n’est pas à cette table."
    response = form_squad({"name": "Red"}, accept_language="fr-CA,fr;q=0.9")
    assert response.status_code == 201
    assert response.json() == {"name": "Red", "species": "Humain", "note": note, "stored": {"lines": [note]}}


def test_no_answer_is_a_204(caller):
    response = caller.delete("/api/v1/squads/Red/")
    assert (response.status_code, response.content) == (204, b"")


def test_models_can_be_given_instead_of_annotated(caller):
    assert caller.post("/api/v1/echo/", {"tons": 2}, "application/json").json() == {"tons": 2}


def test_a_read_is_304_until_something_changes(caller, form_squad):
    known = {"If-None-Match": caller.get("/api/v1/squads/")["ETag"]}
    assert caller.get("/api/v1/squads/", headers=known).status_code == 304
    form_squad({"name": "Red"})
    assert caller.get("/api/v1/squads/", headers=known).status_code == 200


def test_the_next_page_keeps_its_place_and_its_filter(caller):
    Group.objects.bulk_create(Group(name=name) for name in "abcd")
    first = caller.get("/api/v1/squads/?limit=2&name=b&name=c&name=d&name=z").json()
    Group.objects.create(name="z")
    second = caller.get(first["next"]).json()
    assert [squad["name"] for squad in first["results"] + second["results"]] == ["d", "c", "b"]
    assert second["next"] is None


def test_rows_that_tie_are_each_listed_once(pilot):
    for name in "abcd":
        User.objects.create(username=name, date_joined=pilot.date_joined)
    seen, address = [], "/users/?limit=2"
    while address:
        page = paginate(RequestFactory().get(address), User.objects.all(), "-date_joined", list)
        seen, address = seen + page.results, page.next
    assert seen == list(User.objects.order_by("pk"))


def test_a_list_in_memory_is_paginated_too(caller):
    first = caller.get("/api/v1/numbers/?limit=3").json()
    assert first["results"] == [0, 1, 2]
    assert caller.get(first["next"]).json() == {"results": [3, 4], "next": None}


def test_a_cursor_only_fits_its_own_list(caller):
    address = caller.get("/api/v1/numbers/?limit=3").json()["next"].replace("numbers", "squads")
    assert caller.get(address).json()["violations"][0]["code"] == "invalid-cursor"


@pytest.mark.parametrize("query", ["limit=0", "limit=501", "limit=many", "cursor=é:é"])
def test_a_bad_page_query_names_its_field(caller, query):
    assert caller.get(f"/api/v1/squads/?{query}").json()["violations"][0]["field"] == query.split("=")[0]


def test_a_rate_limit_says_when_to_come_back(client, caller):
    assert [client.get("/api/v1/badge/").content for _ in range(2)] == [b"badge", b"badge"]
    refused = client.get("/api/v1/badge/")
    assert refused.status_code == 429
    assert 0 < int(refused["Retry-After"]) <= 86400
    assert caller.get("/api/v1/badge/").status_code == 200
