from datetime import timedelta

import pytest
from django.utils import timezone

from swd6.accounts.models import User
from webcore.guests import play_guest


@pytest.fixture
def visitor(db, client):
    guest = User.objects.create_user("Visitor", expires_at=timezone.now() + timedelta(hours=1))
    session = client.session
    play_guest(session, guest)
    session.save()
    return guest


def who(client):
    return client.get("/api/v1/auth/me/").json().get("username")


def expire(guest):
    guest.expires_at = timezone.now()
    guest.save()


def test_a_guest_stands_in_for_a_user_who_stays_signed_in(client, elodie, visitor):
    client.force_login(elodie)
    assert who(client) == "Visitor"
    expire(visitor)
    assert who(client) == "Élodie Antilles"


def test_a_session_cannot_play_a_real_user(client, elodie):
    session = client.session
    play_guest(session, elodie)
    session.save()
    assert who(client) is None


def test_a_guest_who_was_signed_in_is_signed_out_on_expiry(client, visitor):
    client.force_login(visitor)
    expire(visitor)
    assert who(client) is None


@pytest.mark.parametrize(
    ("method", "call", "body"),
    [
        ("post", "tokens", {}),
        ("post", "password", {"current_password": "x", "new_password": "blue milk run"}),
        ("patch", "me", {"email": "visitor@example.org"}),
    ],
)
def test_a_guest_gets_no_token_password_or_email(client, visitor, method, call, body):
    response = getattr(client, method)(f"/api/v1/auth/{call}/", body, "application/json")
    assert (response.status_code, response.json()["violations"][0]["code"]) == (403, "not-for-guests")


@pytest.mark.parametrize(("method", "page"), [("get", "login"), ("get", "signup"), ("post", "logout")])
def test_signing_in_up_or_out_ends_the_demo(client, visitor, method, page):
    assert who(client) == "Visitor"
    getattr(client, method)(f"/accounts/{page}/")
    assert who(client) is None
