import pytest
from django.test import Client

from webcore.models import DeviceToken


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer a b", "Bearer unknown", "Bearer é", "Basic abc"])
def test_without_a_valid_token_the_answer_is_401(client, header):
    response = client.get("/api/v1/squads/", headers={"Authorization": header})
    assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")


def test_a_deactivated_users_token_stops_working(caller, pilot):
    pilot.is_active = False
    pilot.save()
    assert caller.get("/api/v1/squads/").status_code == 401


def test_a_token_in_use_costs_one_query(caller, django_assert_num_queries):
    caller.get("/api/v1/numbers/")
    assert DeviceToken.objects.get().last_used is not None
    with django_assert_num_queries(1):
        caller.get("/api/v1/numbers/")


def test_a_cookie_writes_only_with_its_csrf_proof(pilot):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(pilot)
    browser.cookies["csrftoken"] = proof = "a" * 32
    refused = browser.post("/api/v1/squads/", {"name": "Red"}, "application/json")
    assert (refused.status_code, refused.json()["violations"][0]["code"]) == (403, "csrf-failed")
    allowed = browser.post("/api/v1/squads/", {"name": "Red"}, "application/json", HTTP_X_CSRFTOKEN=proof)
    assert allowed.status_code == 201


def test_a_chosen_language_wins_in_a_browser_but_not_for_a_token(client, caller, pilot):
    pilot.language = "fr"
    pilot.save()
    client.force_login(pilot)
    english = {"Accept-Language": "en"}
    assert client.get("/api/v1/nowhere/", headers=english).json()["title"] == "Introuvable"
    assert caller.get("/api/v1/nowhere/", headers=english).json()["title"] == "Not found"
