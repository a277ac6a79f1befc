import os
from contextlib import AsyncExitStack

import pytest
from django.core.cache import cache

from tests.support.bot import Bot
from tests.support.programs import MissingProgramError
from tests.support.server import Server
from tests.support.stores import Postgres, Redis, shared_stores


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A missing program skips the tests that need it. In CI nothing may be skipped."""
    report = yield
    if os.environ.get("CI"):
        if report.skipped:
            report.outcome = "failed"
    elif call.excinfo and call.excinfo.errisinstance(MissingProgramError):
        report.outcome = "skipped"
        report.longrepr = (str(item.path), item.location[1] + 1, str(call.excinfo.value))
    return report


@pytest.fixture(scope="session")
def server():
    """The site on SQLite and the in-process layer. A traceback in its log fails the run."""
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def stores():
    """`stores(request)` is the environment for a fixture's parameter, with a database of its own.

    Every server on a database starts its races, so a patched one must not share it.
    """

    def environment(request):
        if request.param == "sqlite":
            return {}
        return shared_stores(*map(request.getfixturevalue, ("postgres", "redis")))

    return environment


@pytest.fixture(scope="session")
def cluster_env(postgres, redis):
    return shared_stores(postgres, redis)


@pytest.fixture(scope="session")
def postgres_server(cluster_env):
    """The site on PostgreSQL and Redis."""
    with Server(cluster_env) as running:
        yield running


@pytest.fixture(scope="session", params=["server", "postgres_server"], ids=["sqlite", "postgres"])
def each_server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
async def new_bot():
    """`new_bot(server, cookies=None)` makes a bot that is closed after the test."""
    async with AsyncExitStack() as stack:

        def make(server, cookies=None):
            bot = Bot(server.url, cookies)
            stack.push_async_callback(bot.close)
            return bot

        yield make


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    cache.clear()
