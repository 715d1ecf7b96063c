import pytest
from django.test import Client

from swd6.accounts.models import User
from webcore.models import DeviceToken


@pytest.fixture(autouse=True)
def _sample_api(settings, db):
    settings.ROOT_URLCONF = "tests.webcore.api.sample"


@pytest.fixture
def pilot(db):
    return User.objects.create_user("Wedge")


@pytest.fixture
def bearer(pilot):
    return {"Authorization": f"Bearer {DeviceToken.objects.create(pilot)[1]}"}


@pytest.fixture
def caller(bearer):
    return Client(headers=bearer)


@pytest.fixture
def form_squad(caller):
    def post(body, **headers):
        return caller.post("/api/v1/squads/", body, "application/json", headers=headers)

    return post
