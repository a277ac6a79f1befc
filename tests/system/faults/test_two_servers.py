"""Two Daphnes that share a real PostgreSQL and a real Redis."""

import asyncio

import pytest

from tests.support.processes.server import NO_SWEEP, ControlledServer


@pytest.fixture(scope="module")
def second_server(postgres_server, cluster_env):
    with ControlledServer(cluster_env, sweep=NO_SWEEP) as running:
        yield running


@pytest.fixture
async def tabs(postgres_server, second_server, new_bot):
    """One player's game, open on each server."""
    bot = new_bot(postgres_server)
    here = await bot.sit("penta")
    return here, await new_bot(second_server, bot.cookies).open(here.state["game"])


async def test_a_move_through_one_server_reaches_a_socket_on_the_other(tabs):
    here, there = tabs
    for mover, watcher in [(here, there), (there, here)] * 2:
        answer = await mover.ask("d")
        assert await watcher.receive() | {"reply_to": answer["reply_to"]} == answer


async def test_a_server_that_has_not_heard_of_a_move_takes_the_next(tabs):
    for version in range(20):
        assert (await tabs[version % 2].ask("d", version=version))["version"] == version + 1


async def test_of_two_commands_on_one_version_one_wins(tabs):
    for version in range(20):
        answers = await asyncio.gather(*(tab.ask("d", version=version) for tab in tabs))
        assert sorted(answer.get("code", "won") for answer in answers) == ["stale", "won"]


async def test_one_command_sent_to_both_servers_is_applied_once(tabs):
    for version in range(40):
        sent = (tab.ask("d", id=f"draw-{version}", version=version) for tab in tabs)
        answers = await asyncio.gather(*sent)
        assert [answer.get("version") for answer in answers] == [version + 1] * 2
