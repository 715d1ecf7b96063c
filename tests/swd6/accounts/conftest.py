import pytest

from swd6.accounts.models import User


@pytest.fixture
def elodie(db):
    return User.objects.create_user("Élodie Antilles", password="blue milk run")
