import pytest

from tests.support.processes.stores import Postgres, Redis


@pytest.fixture
def own_redis():
    with Redis() as running:
        yield running


@pytest.fixture
def own_postgres():
    with Postgres() as running:
        yield running
