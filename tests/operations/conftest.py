import pytest

from tests.operations.tools import BEHIND_A_PROXY, FEW_GUESTS
from tests.support.server import Server


@pytest.fixture(scope="session")
def production():
    """The site as it runs behind a proxy that does TLS. The tests play the proxy."""
    with Server(BEHIND_A_PROXY, FEW_GUESTS) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def new_store(request):
    """Makes the environment of a site with a database of its own."""
    if request.param == "sqlite":
        return dict
    postgres = request.getfixturevalue("postgres")
    return lambda: {"DATABASE_URL": postgres.new_database()}
