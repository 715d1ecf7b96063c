import pytest

from tests.rules.d6.bench import Bench


@pytest.fixture
def bench():
    return Bench()


@pytest.fixture
def patient(bench):
    """`patient("wounded")`: a smuggler with Strength 3D and no gear."""
    return lambda injury, **health: bench.hero(health={"injury": injury, **health}, gear={})
