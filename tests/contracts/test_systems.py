"""What belongs to one game system is refused by name at a table of the other."""

import re

import pytest

from rules.systems import SYSTEMS
from tests.cast import codes
from tests.contracts.routes import is_readable, patterns

both_ways = pytest.mark.parametrize(("fixture", "other"), [("cast", "saga"), ("saga_cast", "d6")])


def assert_refused_by_name(cast, method, path, body=None):
    response = cast.gm.call(method, path, body)
    assert (response.status_code, codes(response)) == (422, ["other-system"]), path
    assert all(game.name.en in response.json()["detail"] for game in SYSTEMS.values())
    assert cast.outsider.call(method, path, body).status_code == 404, path


@both_ways
def test_a_command_of_the_other_system(request, db, fixture, other):
    cast = request.getfixturevalue(fixture)

    assert_refused_by_name(cast, "POST", f"characters/{cast.kael.id}/{other}/award/", {"credits": 1})
    assert_refused_by_name(cast, "POST", f"campaigns/{cast.campaign.id}/{other}/start-adventure/", {})


@both_ways
def test_every_read_of_the_other_system(request, db, fixture, other):
    cast = request.getfixturevalue(fixture)
    ids = {"characters": cast.kael.id, "campaigns": cast.campaign.id}
    shape = re.compile(rf"api/v1/(characters|campaigns)/<[^>]+>/({other}/[^<]+)")
    found = [match for route, entry in patterns() if is_readable(entry) and (match := shape.fullmatch(route))]

    assert found
    for match in found:
        assert_refused_by_name(cast, "GET", f"{match[1]}/{ids[match[1]]}/{match[2]}")
