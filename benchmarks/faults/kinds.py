"""The faults. Each one strikes, lasts for `seconds` if it has a length, and is lifted."""

import asyncio
import signal
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing
from typing import NamedTuple

import psycopg

from benchmarks.faults.cluster import Cluster, Node
from tests.support.waiting import until


class Strike(NamedTuple):
    cluster: Cluster
    node: Node
    game: str  # One that is being played, but not by a probe.
    seconds: float


Fault = Callable[[Strike], Awaitable[None]]


async def kill_server(strike: Strike) -> None:
    with strike.cluster.down([strike.node]):
        strike.node.server.kill()
        await asyncio.to_thread(strike.node.server.start)


async def stop_server(strike: Strike) -> None:
    with strike.cluster.down([strike.node]):
        strike.node.server.send_signal(signal.SIGSTOP)
        try:
            await asyncio.sleep(strike.seconds)
        finally:
            strike.node.server.send_signal(signal.SIGCONT)


async def drop_players(strike: Strike) -> None:
    strike.node.from_players.cut()
    strike.node.from_players.mend()


async def silence_players(strike: Strike) -> None:
    with strike.node.from_players.silenced():
        await asyncio.sleep(strike.seconds)


async def lock_rows(strike: Strike) -> None:
    """One player's row and their game's."""
    assert strike.cluster.postgres
    name = strike.node.server.env["DATABASE_URL"].rpartition("/")[2]
    url = strike.cluster.postgres.url
    async with await psycopg.AsyncConnection.connect(url, dbname=name) as connection:
        owner = "SELECT player_id FROM games_game WHERE code = %s"
        await connection.execute(
            f"SELECT 1 FROM games_player WHERE id = ({owner}) FOR UPDATE", [strike.game]
        )
        await connection.execute(f"{owner} FOR NO KEY UPDATE", [strike.game])
        await asyncio.sleep(strike.seconds)


async def drop_database_connections(strike: Strike) -> None:
    assert strike.node.to_database
    strike.node.to_database.cut()
    strike.node.to_database.mend()


async def silence_database_connections(strike: Strike) -> None:
    """They stay silent until the server has recovered by itself."""
    assert strike.node.to_database
    with strike.node.to_database.silenced():
        await strike.cluster.recovered()


async def restart_postgres(strike: Strike) -> None:
    postgres = strike.cluster.postgres
    assert postgres
    with strike.cluster.down():
        await asyncio.to_thread(postgres.crash)
        await asyncio.sleep(strike.seconds)
        await asyncio.to_thread(postgres.start)


async def stop_postgres(strike: Strike) -> None:
    assert strike.cluster.postgres
    with strike.cluster.down(), strike.cluster.postgres.frozen():
        await asyncio.sleep(strike.seconds)


async def restart_redis(strike: Strike) -> None:
    redis = strike.cluster.redis
    assert redis
    redis.kill()
    await asyncio.sleep(strike.seconds)
    await asyncio.to_thread(redis.start)


async def stop_redis(strike: Strike) -> None:
    redis = strike.cluster.redis
    assert redis
    redis.send_signal(signal.SIGSTOP)
    try:
        await asyncio.sleep(strike.seconds)
    finally:
        redis.send_signal(signal.SIGCONT)


async def lock_sqlite(strike: Strike) -> None:
    """SQLite has one lock for all rows, so this takes the database down."""
    path = strike.node.server.data_dir / "solitaire.sqlite3"
    connection = sqlite3.connect(path, timeout=20, check_same_thread=False)
    with strike.cluster.down(), closing(connection):
        await asyncio.to_thread(connection.execute, "BEGIN IMMEDIATE")
        await asyncio.sleep(strike.seconds)


async def fill_disk(strike: Strike) -> None:
    await until(strike.node.server.can_fill_disk)
    with strike.cluster.down(), ExitStack() as stack:
        strike.node.server.fill_disk()
        stack.callback(strike.node.server.free_disk)
        await asyncio.sleep(strike.seconds)


_EVERYWHERE: list[Fault] = [kill_server, stop_server, drop_players, silence_players]
FAULTS: dict[str, list[Fault]] = {
    "sqlite": [*_EVERYWHERE, lock_sqlite, fill_disk],
    "postgres": [
        *_EVERYWHERE,
        lock_rows,
        drop_database_connections,
        silence_database_connections,
        restart_postgres,
        stop_postgres,
        restart_redis,
        stop_redis,
    ],
}
