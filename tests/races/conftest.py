import pytest

from tests.support.processes.stores import shared_stores
from tests.support.racing import race_server


@pytest.fixture(scope="session")
def postgres_race_server(postgres, redis):
    with race_server(shared_stores(postgres, redis), race_countdown=0.7) as running:
        yield running


@pytest.fixture(params=["local", pytest.param("postgres", marks=pytest.mark.slow)])
def site(request, transactional_db):
    return request.getfixturevalue(
        "local_site" if request.param == "local" else "postgres_race_server"
    )


@pytest.fixture
def bots(site, new_bot):
    return [new_bot(site) for _ in range(3)]
