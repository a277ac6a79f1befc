"""While nothing can be saved the table says so, and what was played meanwhile arrives later."""

from contextlib import contextmanager

import pytest
from playwright.async_api import expect

from tests.support.processes.server import Server
from tests.support.processes.stores import Postgres

DRAWS = 12


@contextmanager
def stopped(postgres):
    postgres.crash()
    yield
    postgres.start()


@contextmanager
def full(server):
    server.fill_disk()
    yield
    server.free_disk()


async def play_through(outage, table):
    notice = table.page.locator("#offline")
    await table.play_by_keys("d" * DRAWS)
    await table.settled(DRAWS)
    await expect(notice).to_be_empty()
    with outage:
        await table.play_by_keys("d")
        await expect(notice).to_contain_text("Reconnecting", timeout=60_000)
        assert await table.page.get_attribute("#table", "data-version") != str(DRAWS + 1)
    table.page.set_default_timeout(90_000)
    await table.settled(DRAWS + 1)
    await expect(notice).to_be_empty()
    assert (await table.state())["moves"] == DRAWS + 1
    await table.page.close()


@pytest.mark.parametrize("outage", [stopped, Postgres.frozen])
async def test_without_the_database(sit, outage):
    with Postgres() as postgres, Server({"DATABASE_URL": postgres.url}) as server:
        await play_through(outage(postgres), await sit("/play/penta?deal=winnable", url=server.url))


async def test_with_a_full_disk(sit):
    with Server() as server:
        await play_through(full(server), await sit("/play/penta?deal=winnable", url=server.url))
