import pytest

from tests.support.racing import QUICK_RACES
from tests.support.server import Server


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def track(request, stores):
    with Server(stores(request), QUICK_RACES) as running:
        yield running


@pytest.fixture
def bots(track, new_bot):
    return [new_bot(track) for _ in range(3)]
