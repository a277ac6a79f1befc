import asyncio
from contextlib import ExitStack

import psycopg

from games.operations import locks
from tests.support.waiting import until
from tests.system.tools import not_started

WAITING = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
TABLES = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"


async def test_servers_that_start_together_take_turns_on_postgresql(postgres, new_bot):
    env = {"DATABASE_URL": postgres.new_database()}
    with psycopg.connect(env["DATABASE_URL"], autocommit=True) as gate, ExitStack() as stack:
        servers = [stack.enter_context(not_started(env)) for _ in range(2)]
        # Both are held at the lock, and so reach an empty database at the same moment.
        gate.execute("SELECT pg_advisory_lock(%s, %s)", [locks.NAMESPACE, int(locks.Job.MIGRATE)])
        starting = asyncio.gather(*(asyncio.to_thread(server.start) for server in servers))
        await until(lambda: gate.execute(WAITING).fetchone() == (2,))
        assert gate.execute(TABLES).fetchone() == (0,)
        gate.execute("SELECT pg_advisory_unlock_all()")
        await starting
        for server in servers:
            assert (await new_bot(server).start("penta"))["version"] == 0


async def test_of_migrations_at_once_on_sqlite_one_does_the_work():
    with not_started() as server:
        said = await asyncio.gather(
            *(asyncio.to_thread(server.manage, "migrate") for _ in range(3))
        )
    assert sorted("No migrations to apply" in each for each in said) == [False, True, True]
