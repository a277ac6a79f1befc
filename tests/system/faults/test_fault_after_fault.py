"""Solo games and a race go on, over two Daphnes, through one fault after another."""

import asyncio
from contextlib import AsyncExitStack
from typing import NamedTuple

import pytest

from tests.support.processes.link import Link
from tests.support.processes.run_audit import audit
from tests.support.processes.server import Server
from tests.support.processes.stores import Postgres, Redis, shared_stores
from tests.support.racing import WINNING_LINE, race_server, sign_up, start
from tests.support.reconnecting import ReconnectingPlayer
from tests.support.waiting import until

SPRINT = [*WINNING_LINE[:24], "resign"]  # A game that ends, and is tallied, during a fault.


class Site(NamedTuple):
    servers: list[Server]
    links: list[Link]
    postgres: Postgres
    redis: Redis


@pytest.fixture
async def site(own_postgres, own_redis):
    env = shared_stores(own_postgres, own_redis)
    async with AsyncExitStack() as stack:
        servers = [stack.enter_context(race_server(env)) for _ in range(2)]
        links = [await stack.enter_async_context(Link(server.port)) for server in servers]
        yield Site(servers, links, own_postgres, own_redis)


async def kill_a_server(site):
    site.servers[0].kill()
    await asyncio.to_thread(site.servers[0].start)


async def lose_answers_then_cut(site):
    for link in site.links:
        link.loses_answers = True
    await asyncio.sleep(0.5)
    for link in site.links:
        link.cut()
        link.mend()


async def restart_redis(site):
    site.redis.kill()
    await asyncio.to_thread(site.redis.start)


async def restart_postgres(site):
    site.postgres.stop()
    await asyncio.to_thread(site.postgres.start)


async def crash_postgres(site):
    site.postgres.crash()
    await asyncio.to_thread(site.postgres.start)


FAULTS = [kill_a_server, lose_answers_then_cut, restart_redis, restart_postgres, crash_postgres]
STRETCH = (len(WINNING_LINE) - 1) // len(FAULTS)


async def play_through(fault, site, lines):
    """The fault strikes once every player is under way, and before any can have finished."""
    under_way, struck = asyncio.Barrier(len(lines) + 1), asyncio.Event()

    async def play(player, line):
        await player.play(line[:3])
        await under_way.wait()
        await player.play(line[3:-1])
        await struck.wait()
        await player.play(line[-1:])

    async with asyncio.TaskGroup() as group:
        for player, line in lines.items():
            group.create_task(play(player, line))
        await under_way.wait()
        await asyncio.sleep(0.01)
        struck.set()  # Wakes nobody until the fault's first wait, by when it has struck.
        await fault(site)


async def test_nothing_answered_is_lost_or_doubled(site, new_bot):
    bots = [new_bot(site.servers[n % 2]) for n in range(3)]
    await asyncio.gather(*map(sign_up, bots))
    code, race_games = await start(bots, minutes=120)

    def seat(n, game):
        links = site.links[::-1] if n % 2 else site.links
        return ReconnectingPlayer(game, [new_bot(link, bots[n].cookies) for link in links])

    async def solo_games():
        return [
            seat(n, (await bot.start("penta", winnable=True))["game"]) for n, bot in enumerate(bots)
        ]

    racers = [seat(n, game) for n, game in enumerate(race_games)]
    soloists = await solo_games()
    sprinters = [await solo_games() for _ in FAULTS]
    for n, fault in enumerate(FAULTS):
        stretch = WINNING_LINE[n * STRETCH : (n + 1) * STRETCH]
        lines = dict.fromkeys([*racers, *soloists], stretch) | dict.fromkeys(sprinters[n], SPRINT)
        resends = sum(player.resends for player in lines)
        await play_through(fault, site, lines)
        was_felt = sum(player.resends for player in lines) > resends
        assert was_felt == (fault is not restart_redis), fault.__name__

    # The winner's server and the database both go as the race is being ended.
    rest = WINNING_LINE[len(FAULTS) * STRETCH :]
    await asyncio.gather(*(player.play(rest) for player in soloists))
    await racers[1].play(rest)
    site.servers[1].kill()
    await crash_postgres(site)

    async def is_over():
        return (await bots[0].get(f"/api/races/{code}")).json().get("status") == "finished"

    await until(is_over)
    found = await asyncio.to_thread(audit, site.servers[0])
    assert (found["faults"], found["ratings"]) == ([], 3)
    assert found["tallies"] >= 9  # A day, a week and all time for each; more across midnight.
    for loser in (racers[0], racers[2]):
        assert found["logs"][loser.game].pop().startswith("race-over-")
    everyone = [*racers, *soloists, *(player for heat in sprinters for player in heat)]
    assert found["logs"] == {player.game: player.answered for player in everyone}

    players = (await bots[0].get(f"/api/races/{code}")).json()["players"]
    assert [each["status"] for each in players] == ["won", "resigned", "resigned"]
    assert (players[0]["game"], players[0]["rank"]) == (racers[1].game, 1)
    assert players[0]["rating_change"] > players[2]["rating_change"]
