import os
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from django.core.cache import cache
from django.utils import translation

from games.common import context
from games.engine.variants import VARIANTS
from games.models import Game, PooledDeal
from solitaire_site.server.runtime import Runtime
from tests.support.bot import Bot
from tests.support.clock import Clock
from tests.support.local_site import LocalBot, LocalSite
from tests.support.processes.programs import MissingProgramError
from tests.support.processes.server import Server
from tests.support.processes.stores import Postgres, Redis, shared_stores
from tests.support.racing import QUICK_RACES
from tests.support.site_data import known_deal

SLOW_FOLDERS = [Path(__file__).with_name(name) for name in ("browser", "system")]


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the slow tier")


@pytest.hookimpl(tryfirst=True)  # Before -m selects by these markers.
def pytest_collection_modifyitems(config, items):
    for item in items:
        if any(map(item.path.is_relative_to, SLOW_FOLDERS)):
            item.add_marker("slow")
        elif item.get_closest_marker("sqlite_only") or {"site", "local_site"} & {
            *item.fixturenames
        }:
            continue  # A site's tests reach PostgreSQL through the `site` fixture.
        elif "db" in item.fixturenames or item.get_closest_marker("django_db"):
            item.add_marker("orm")
    # These are by far the longest. Started late, they would leave the other worker idle.
    items.sort(key=lambda item: item.path.name not in ("test_on_postgres.py", "test_clipping.py"))
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(
            items=[item for item in items if item.get_closest_marker("slow")]
        )
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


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

    Every server on a database starts its races, so one with its own clock must not share it.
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


@pytest.fixture
def clock():
    """The clock of the code that the test calls, and of `local_site`."""
    with context.use(context.Context(clock=(clock := Clock()))):
        yield clock


@pytest.fixture
def config():
    """The configuration of `local_site`. A test may parametrize it."""
    return context.Config(**QUICK_RACES)


@pytest.fixture
async def local_site(transactional_db, config, clock, caplog):
    """The site in this process, on SQLite. A traceback in its log fails the test."""
    site = LocalSite(Runtime(config, clock))
    for variant in VARIANTS:
        site.data.fill_pool(variant, 20 if variant == "penta" else 3)
    site.runtime.start()
    yield site
    await site.runtime.stop()
    assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture(params=["local", pytest.param("postgres", marks=pytest.mark.slow)])
def site(request, transactional_db):
    """The site in this process, and in the slow tier also a real one on PostgreSQL and Redis."""
    return request.getfixturevalue("local_site" if request.param == "local" else "postgres_server")


@pytest.fixture
async def new_bot():
    """`new_bot(site, cookies=None)` makes a bot that is closed after the test."""
    async with AsyncExitStack() as stack:

        def make(site, cookies=None):
            bot = LocalBot(site, cookies) if isinstance(site, LocalSite) else Bot(site.url, cookies)
            stack.push_async_callback(bot.close)
            return bot

        yield make


@pytest.fixture
def post(client, db):
    """Posts JSON through Django's test client."""
    return lambda path, body=None, **fields: client.post(
        path, fields if body is None else body, "application/json"
    )


@pytest.fixture
def full_pool(db):
    """Spares a test the searches for winnable deals."""
    PooledDeal.objects.bulk_create(PooledDeal(**known_deal(variant)) for variant in [*VARIANTS] * 3)


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def english():
    """Django leaves a request's language active in the thread that served it."""
    translation.deactivate()


@pytest.fixture
def my_daily(client, full_pool):
    """The client's own game on today's Penta deal, with no move yet."""
    body = {"variant": "penta", "daily": True}
    state = client.post("/api/games", body, content_type="application/json").json()
    return Game.objects.get(code=state["game"])


@pytest.fixture
def bot(site, new_bot):
    return new_bot(site)


@pytest.fixture
async def tab(bot):
    """A new game in which "t1-f" scores an Ace, and "t2-t3" is illegal."""
    return await bot.sit("sixty-thieves", number="1")
