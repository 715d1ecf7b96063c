import pytest

from swd6.accounts.models import User

pytestmark = pytest.mark.django_db
PASSWORD = "blue milk run"


def language_of(client, browser="en"):
    return client.get("/accounts/login/", headers={"Accept-Language": browser})["Content-Language"]


def test_a_newcomer_signs_up_and_lands_where_they_were_going(client):
    assert "/accounts/signup/?next=%2Fjoin%2Fabc%2F" in client.get("/accounts/login/?next=/join/abc/").text
    page = client.get("/accounts/signup/?next=/join/abc/").text
    assert "/accounts/login/?next=%2Fjoin%2Fabc%2F" in page
    assert 'name="next" value="/join/abc/"' in page
    response = client.post(
        "/accounts/signup/", {"username": "Zoé Ord", "password1": PASSWORD, "next": "/join/abc/"}
    )
    assert response.url == "/join/abc/"
    assert client.get("/api/v1/auth/me/").json()["username"] == "Zoé Ord"


def test_a_refused_sign_up_says_why_and_keeps_the_name(client, elodie):
    page = client.post("/accounts/signup/", {"username": "élodie antilles", "password1": "short"}).text
    assert "Someone already has this name." in page
    assert "at least 8 characters" in page
    assert 'value="élodie antilles"' in page


def test_a_family_can_share_an_email_address(client):
    for name in ("Owen", "Beru"):
        client.post(
            "/accounts/signup/", {"username": name, "password1": PASSWORD, "email": "farm@example.org"}
        )
        client.post("/accounts/logout/")
    assert User.objects.filter(email="farm@example.org").count() == 2


def test_signing_in_and_out(client, elodie):
    form = {"login": "élodie antilles", "password": PASSWORD, "next": "https://example.org/"}
    assert client.post("/accounts/login/", form).url == "/"
    assert "Élodie Antilles" in client.get("/accounts/").text
    client.post("/accounts/logout/")
    assert client.get("/accounts/").url == "/accounts/login/?next=/accounts/"


def test_the_page_and_the_api_count_failures_together(client, elodie, settings):
    settings.SIGNIN_FAILURE_RATE = "1/d"
    assert (
        "do not match" in client.post("/accounts/login/", {"login": elodie.username, "password": "no"}).text
    )
    credentials = {"username": elodie.username, "password": PASSWORD}
    assert client.post("/api/v1/auth/token/", credentials, "application/json").status_code == 429


def test_pages_follow_the_browser_until_a_language_is_picked(client):
    assert language_of(client, "fr") == "fr"
    assert client.post("/accounts/language/", {"language": "en", "next": "/rules/"}).url == "/rules/"
    assert language_of(client, "fr") == "en"


def test_a_language_picked_before_signing_up_is_kept(client):
    client.post("/accounts/language/", {"language": "fr"})
    client.post("/accounts/signup/", {"username": "Zoé", "password1": PASSWORD})
    assert User.objects.get().language == "fr"


def test_a_users_language_follows_them_and_can_be_cleared(client, elodie):
    client.force_login(elodie)
    client.post("/accounts/language/", {"language": "fr"})
    client.logout()
    client.force_login(elodie)
    assert language_of(client) == "fr"
    client.post("/accounts/language/", {"language": ""})
    assert language_of(client) == "en"


def test_the_language_form_takes_no_other_language_or_site(client):
    assert client.post("/accounts/language/", {"language": "huttese"}).status_code == 400
    assert client.post("/accounts/language/", {"language": "fr", "next": "//example.org/"}).url == "/"


@pytest.mark.parametrize("target", ["http://[", "//[", "/\\example.org", "javascript:1", "account"])
def test_signing_in_only_leads_to_our_own_pages(client, elodie, target):
    assert client.get("/accounts/login/", {"next": target}).status_code == 200
    form = {"login": elodie.username, "password": PASSWORD, "next": target}
    assert client.post("/accounts/login/", form).url == "/"
