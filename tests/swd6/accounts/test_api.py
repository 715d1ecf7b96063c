import pytest
from django.test import Client

from swd6.accounts.models import User
from webcore.models import DeviceToken, Receipt

pytestmark = pytest.mark.django_db
PASSWORD = "blue milk run"


def post(client, call, **body):
    return client.post(f"/api/v1/auth/{call}/", body, "application/json")


def sign_in(name="Élodie Antilles", password=PASSWORD, address="127.0.0.1", **more):
    return post(Client(REMOTE_ADDR=address), "token", username=name, password=password, **more)


def device(issued):
    return Client(headers={"Authorization": f"Bearer {issued.json()['token']}"})


def reason(response):
    [violation] = response.json()["violations"]
    return response.status_code, violation["code"], violation["field"]


def test_registering_gives_a_working_token(client):
    issued = post(client, "register", username="  Zoé   d’Ord ", password=PASSWORD)
    assert issued.status_code == 201
    assert device(issued).get("/api/v1/auth/me/").json()["username"] == "Zoé d’Ord"
    assert DeviceToken.objects.get().expiry is None


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"username": "éLODIE  antilles"}, (422, "name-taken", "username")),
        ({"username": "E\u0301lodie Antilles"}, (422, "name-taken", "username")),
        ({"username": "Wed\u200bge"}, (400, "invalid-name", "username")),
        ({"username": "..."}, (400, "invalid-name", "username")),
        ({"username": "x" * 61}, (400, "too-long", "username")),
        ({"password": "xq7!"}, (422, "weak-password", "password")),
        ({"password": "password"}, (422, "weak-password", "password")),
        ({"email": "nowhere"}, (400, "invalid-email", "email")),
    ],
)
def test_a_bad_registration_names_its_cause(client, elodie, change, expected):
    assert (
        reason(post(client, "register", **{"username": "Wedge", "password": PASSWORD} | change)) == expected
    )
    assert User.objects.count() == 1


def test_sign_ups_from_one_address_are_limited(client, settings):
    settings.SIGNUP_RATE = "2/d"
    statuses = [post(client, "register", username=name, password=PASSWORD).status_code for name in "abc"]
    assert statuses == [201, 201, 429]


def test_signing_in_ignores_the_case_of_the_name(elodie):
    assert sign_in("éLODIE ANTILLES").json()["user"]["id"] == str(elodie.id)


def test_a_wrong_name_and_a_wrong_password_look_alike(elodie):
    assert reason(sign_in("Nobody")) == reason(sign_in(password="wrong")) == (401, "wrong-credentials", "")


def test_failures_lock_one_name_at_one_address_only(elodie, settings):
    settings.SIGNIN_FAILURE_RATE = "2/d"
    assert [sign_in().status_code for _ in range(3)] == [200, 200, 200]
    assert [sign_in(password="wrong").status_code for _ in range(3)] == [401, 401, 429]
    assert sign_in().status_code == 429
    assert sign_in(address="127.0.0.2").status_code == 200
    assert sign_in("Wedge").status_code == 401


def test_tokens_are_listed_without_secrets_and_revoked_one_by_one(elodie):
    phone = device(sign_in(device="Phone"))
    issued = phone.post(
        "/api/v1/auth/tokens/", {"device": "Pad"}, "application/json", HTTP_IDEMPOTENCY_KEY="k"
    )
    assert issued["Cache-Control"] == "no-store"
    assert not Receipt.objects.exists()
    listed = phone.get("/api/v1/auth/tokens/")
    assert [(one["device"], one["current"]) for one in listed.json()["results"]] == [
        ("Pad", False),
        ("Phone", True),
    ]
    assert issued.json()["token"] not in listed.text
    assert phone.delete(f"/api/v1/auth/tokens/{issued.json()['id']}/").status_code == 204
    assert device(issued).get("/api/v1/auth/me/").status_code == 401
    assert phone.get("/api/v1/auth/me/").status_code == 200


def test_another_users_token_cannot_be_seen_or_revoked(client, elodie):
    address = f"/api/v1/auth/tokens/{sign_in().json()['id']}/"
    client.force_login(User.objects.create_user("Wedge"))
    assert (client.get(address).status_code, client.delete(address).status_code) == (404, 404)
    assert client.get("/api/v1/auth/tokens/").json()["results"] == []


def test_a_change_leaves_the_rest_of_the_account_alone(client, elodie):
    client.force_login(elodie)
    for change in ({"email": "elodie@example.org"}, {"language": "fr"}, {}):
        assert client.patch("/api/v1/auth/me/", change, "application/json").status_code == 200
    elodie.refresh_from_db()
    assert (elodie.email, elodie.language) == ("elodie@example.org", "fr")


@pytest.mark.parametrize("changer", ["browser", "phone"])
def test_a_new_password_signs_out_everything_but_its_author(elodie, changer):
    clients = {"browser": Client(), "laptop": Client(), "phone": device(sign_in()), "pad": device(sign_in())}
    clients["browser"].force_login(elodie)
    clients["laptop"].force_login(elodie)
    changed = post(clients[changer], "password", current_password=PASSWORD, new_password="green milk run")
    assert changed.status_code == 204
    assert [name for name, one in clients.items() if one.get("/api/v1/auth/me/").status_code == 200] == [
        changer
    ]
    assert (sign_in().status_code, sign_in(password="green milk run").status_code) == (401, 200)


def test_a_new_password_needs_the_current_one(elodie):
    refused = post(device(sign_in()), "password", current_password="wrong", new_password="green milk run")
    assert reason(refused) == (422, "wrong-password", "current_password")
