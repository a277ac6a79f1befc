import pytest
from playwright.async_api import expect

from tests.support.bot import Bot
from tests.support.processes.browser import Table, chromium, new_visitor
from tests.support.processes.link import Link

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as running:
        yield running


@pytest.fixture
async def visit(browser, server):
    """Makes a new visitor's page. An uncaught error in any of their pages fails the test."""
    contexts, errors = [], []

    async def make(screen="desktop", settings=None, url=None, **options):
        context = await new_visitor(browser, url or server.url, screen, settings, **options)
        context.on("weberror", lambda event: errors.append(event.error))
        contexts.append(context)
        return await context.new_page()

    yield make
    for context in contexts:
        await context.close()
    assert errors == []


@pytest.fixture
def sit(visit, server):
    """Opens a table for a new visitor. `after` is a line that they have already played on it."""

    async def make(path, screen="desktop", settings=None, after=(), **options):
        table = await Table(await visit(screen, settings, **options)).open(path)
        if after:
            cookies = {each["name"]: each["value"] for each in await table.page.context.cookies()}
            async with Bot(server.url, cookies) as bot:
                await bot.play(table.game, after)
            await table.open(table.page.url)
        return table

    return make


@pytest.fixture
async def link(server):
    async with Link(server.port) as running:
        yield running
