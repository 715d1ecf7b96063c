import pytest
from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart


def reasons(response, status=400):
    assert (response.status_code, response["Content-Type"]) == (status, "application/problem+json")
    assert response.json()["status"] == status
    return [(violation["code"], violation["field"]) for violation in response.json()["violations"]]


@pytest.mark.parametrize(
    ("body", "code", "field"),
    [
        (b"", "missing", "name"),
        (b'{"name": ', "malformed-json", ""),
        (b'{"name": "\xff"}', "malformed-json", ""),
        (rb'{"name": "\ud800"}', "malformed-json", ""),
        (b'{"name": NaN}', "malformed-json", ""),
        (rb'{"cargo": [{"tons": "\u0000"}]}', "nul-character", "cargo.0.tons"),
        (rb'{"a\u0000": 1}', "nul-character", ""),
        (b"[" * 32 + b"]" * 32, "not-an-object", ""),
        (b"[" * 33 + b"]" * 33, "too-deep", ""),
        (b"[" * 50_000, "too-deep", ""),
        (b'{"difficulty": 1e999}', "number-too-large", "difficulty"),
        (b'{"difficulty": 99999999999999999999}', "number-too-large", "difficulty"),
        (b"9" * 5000, "number-too-large", ""),
        (b"null", "not-an-object", ""),
        ({"name": " "}, "empty", "name"),
        ({"name": "x" * 81}, "too-long", "name"),
        ({"name": 3}, "not-text", "name"),
        ({"name": "Red", "colour": 1}, "unknown-field", "colour"),
        ({"name": "Red", "cargo": [{"tons": 1}, {}]}, "missing", "cargo.1.tons"),
        ({"name": "Red", "cargo": [{"tons": True}]}, "not-a-whole-number", "cargo.0.tons"),
        ({"name": "Red", "cargo": {}}, "not-a-list", "cargo"),
        ({"name": "Red", "difficulty": "brutal"}, "not-a-choice", "difficulty"),
        ({"name": "Red", "difficulty": -1}, "too-low", "difficulty"),
        ({"name": "Red", "leader": "Nobody"}, "unknown-character", "leader"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_body_is_explained_in_both_languages_and_changes_nothing(form_squad, body, code, field):
    english, french = form_squad(body), form_squad(body, accept_language="fr")
    assert reasons(english) == reasons(french) == [(code, field)]
    assert english.json()["detail"] != french.json()["detail"]
    assert not Group.objects.exists()


def test_every_violation_comes_at_once_with_a_message_that_stands_alone(form_squad):
    violations = form_squad({"cargo": [{"tons": -1}]}, accept_language="fr").json()["violations"]
    assert [violation["message"].replace("\xa0", " ") for violation in violations] == [
        "Le champ « nom » est obligatoire.",
        "Le champ « tons » doit valoir au moins 0.",
    ]


def test_a_flood_of_violations_is_cut_short(form_squad):
    assert len(reasons(form_squad({"name": "Red", "cargo": [{}] * 1000}))) == 50


def test_a_refusal_rolls_back_what_was_written_before_it(form_squad):
    assert reasons(form_squad({"name": "Refused"}), 422) == [("unknown-character", "name")]
    assert not Group.objects.exists()


def test_pushing_a_stored_value_out_of_bounds_is_a_refusal(form_squad):
    assert reasons(form_squad({"name": "Overloaded"}), 422) == [("too-low", "tons")]


def test_a_crash_is_a_problem_document_too(caller, form_squad):
    caller.raise_request_exception = False
    assert reasons(form_squad({"name": "Broken"}), 500) == [("server-error", "")]
    assert not Group.objects.exists()


def test_an_oversized_body_is_refused(form_squad, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 100
    assert reasons(form_squad({"name": "x" * 200}), 413) == [("too-large", "")]


def test_a_form_is_not_json(caller):
    assert reasons(caller.post("/api/v1/squads/", {"name": "Red"}), 415) == [("unsupported-media-type", "")]


@pytest.mark.parametrize("path", ["/api/v1/nowhere/", "/api/v1/squads", "/api/v2/"])
def test_an_unknown_address_is_never_redirected(caller, path):
    assert reasons(caller.post(path), 404) == [("not-found", "")]


def test_a_wrong_method_names_the_right_ones(caller):
    response = caller.delete("/api/v1/squads/")
    assert reasons(response, 405) == [("method-not-allowed", "")]
    assert response["Allow"] == "GET, POST, HEAD"


def test_nul_is_refused_in_path_query_and_headers(caller, form_squad):
    assert reasons(caller.delete("/api/v1/squads/a%00/")) == [("nul-character", "")]
    assert reasons(caller.get("/api/v1/squads/?name=%00")) == [("nul-character", "")]
    assert reasons(form_squad({"name": "Red"}, idempotency_key="a\x00")) == [("nul-character", "")]


def test_an_upload_is_required_and_bounded(caller):
    def weigh(size):
        return caller.post("/api/v1/scales/", {"file": SimpleUploadedFile("crate", b"x" * size)})

    assert weigh(1024 * 1024).json() == {"tons": 1024 * 1024}
    assert reasons(weigh(1024 * 1024 + 1), 413) == [("too-large", "file")]
    assert reasons(caller.post("/api/v1/scales/")) == [("missing", "file")]
    broken = caller.generic("POST", "/api/v1/scales/", b"x", "multipart/form-data")
    assert reasons(broken) == [("malformed-request", "")]


def test_an_upload_can_be_put(caller):
    body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("crate", b"abc")})
    assert caller.put("/api/v1/scales/", body, MULTIPART_CONTENT).json() == {"tons": 3}


def test_a_page_shows_a_problem_with_its_status(client):
    response = client.get("/cantina/")
    assert response.status_code == 403
    assert "The cantina is closed." in response.text


def test_nul_never_reaches_a_page(client):
    assert client.get("/cantina/%00").status_code == 400
    assert client.get("/cantina/?q=%00").status_code == 400
    assert client.post("/cantina/", {"name": "\x00"}).status_code == 400
    assert client.get("/accounts/", headers={"Cookie": r'sessionid="abcdefghij\000"'}).status_code == 302
