"""The home page, leaderboards and profiles with ten times the games, as a ratio of their times.

    python -m benchmarks.pages [--games 100000] [--rounds 21] [--stores sqlite postgres]

Two real servers run side by side and are asked in turn, so that a busy machine slows both alike.
The visitor is a player whose own row lies beyond the first page.
"""

import argparse
import asyncio
import sqlite3
import sys
import time
from contextlib import AsyncExitStack, ExitStack, closing
from datetime import UTC, datetime
from statistics import median
from typing import Any

import psycopg

from benchmarks import crowd
from tests.support.bot import Bot
from tests.support.processes.programs import MissingProgramError
from tests.support.processes.server import Server
from tests.support.processes.stores import Postgres

GROWTH = 10
TARGET = 2
PAGES = {
    "home": "/",
    "ratings": "/leaderboards/penta",
    "all time": "/leaderboards/penta?board=all",
    "all time, middle page": "/leaderboards/penta?board=all&page={middle}",
    "this week": "/leaderboards/penta?board=week",
    "today": "/leaderboards/penta?board=today",
    "race ratings": "/leaderboards/penta?board=races",
    "all time, among friends": "/leaderboards/penta?board=all&among=friends",
    "daily": "/daily",
    "a daily's leaderboard": f"/deal/{crowd.code_of(1001)}",
    "profile, 20 games": f"/player/{crowd.code_of(7)}",
    "profile, 1 game in 500": "/player/{visitor}",
}


def load(server: Server, games: int) -> str:
    """Fills the server's database. Returns the code of player 1."""
    url = server.env.get("DATABASE_URL")
    database: Any
    if url:
        database = psycopg.connect(url, autocommit=True, options="-c timezone=UTC")
        # Checking foreign keys would take most of the time, so this connection skips it.
        database.execute("SET session_replication_role = replica")
    else:
        database = sqlite3.connect(server.data_dir / "solitaire.sqlite3", isolation_level=None)
        database.executescript("PRAGMA synchronous=OFF; PRAGMA cache_size=-200000")
    with closing(database):
        for statement in crowd.statements(games, datetime.now(UTC).date()):
            database.execute(statement)
        # Either database would soon do this by itself, so it must not happen during the timing.
        database.execute("VACUUM" if url else "PRAGMA wal_checkpoint(TRUNCATE)")
        return str(database.execute("SELECT code FROM games_player WHERE id = 1").fetchone()[0])


async def milliseconds(bot: Bot, path: str) -> float:
    start = time.perf_counter()
    response = await bot.get(path)
    taken = time.perf_counter() - start
    if response.status_code != 200 or "<table" not in response.text:
        raise RuntimeError(f"{path} answered {response.status_code}, or showed no rows")
    return taken * 1000


async def compare(servers: list[Server], sizes: list[int], rounds: int) -> None:
    async with AsyncExitStack() as stack:
        visitors = []
        for server, games in zip(servers, sizes, strict=True):
            bot = await stack.enter_async_context(Bot(server.url))
            await bot.start("penta", number="1")
            visitor = load(server, games)
            pages = (await bot.get("/api/leaderboards/penta")).json()["pages"]
            visitors.append((bot, {"visitor": visitor, "middle": pages // 2}))
        print(f"  {'median ms at':24}{sizes[0]:>11,}{sizes[1]:>11,}  ratio")
        ratios = []
        for name, path in PAGES.items():
            times = [
                [await milliseconds(bot, path.format(**blanks)) for bot, blanks in visitors]
                for _ in range(1 + rounds)
            ]
            small, large = map(median, zip(*times[1:], strict=True))  # The first warms the caches.
            ratios.append(large / small)
            print(f"  {name:24}{small:11.1f}{large:11.1f}{ratios[-1]:7.2f}", flush=True)
        print(f"  worst ratio {max(ratios):.2f} (target: at most {TARGET})")


def main() -> None:
    stores = ["sqlite", "postgres"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100_000, help="on the smaller site")
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--stores", nargs="+", choices=stores, default=stores)
    options = parser.parse_args()
    if not 2000 <= options.games <= 1_000_000 or options.rounds < 1:
        parser.error("--games is from 2000 to 1000000, and --rounds at least 1")
    sizes = [options.games, options.games * GROWTH]
    for store in options.stores:
        print(store, flush=True)
        with ExitStack() as stack:
            postgres = stack.enter_context(Postgres()) if store == "postgres" else None
            envs = [{"DATABASE_URL": postgres.new_database()} if postgres else {} for _ in sizes]
            servers = [stack.enter_context(Server(env)) for env in envs]
            asyncio.run(compare(servers, sizes, options.rounds))


if __name__ == "__main__":
    try:
        main()
    except MissingProgramError as error:
        sys.exit(str(error))
