import pytest

from tests.support.processes.server import NO_WORKER, Server
from tests.system.tools import BEHIND_A_PROXY


@pytest.fixture(scope="session")
def production():
    """The site as it runs behind a proxy that does TLS. The tests play the proxy."""
    with Server(BEHIND_A_PROXY | NO_WORKER) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def new_store(request):
    """Makes the environment of a site with a database of its own."""
    if request.param == "sqlite":
        return NO_WORKER.copy
    postgres = request.getfixturevalue("postgres")
    return lambda: NO_WORKER | {"DATABASE_URL": postgres.new_database()}
