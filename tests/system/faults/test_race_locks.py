"""Ending a race on PostgreSQL while another server, played by the test, holds a lock."""

import asyncio

import psycopg
import pytest

from tests.support.racing import race_server, sign_up, start
from tests.support.waiting import until

RUN_OUT = "UPDATE games_race SET starts_at = starts_at - interval '1 day' WHERE code = %s"
LOCK_PLAYER = """
    SELECT 1 FROM games_player WHERE id = (SELECT player_id FROM games_game WHERE code = %s)
    FOR NO KEY UPDATE NOWAIT
"""


@pytest.fixture(scope="module")
def site(postgres):
    with race_server({"DATABASE_URL": postgres.new_database()}) as running:
        yield running


@pytest.fixture
def database(site):
    with psycopg.connect(site.env["DATABASE_URL"], autocommit=True) as connection:
        yield connection


@pytest.fixture
def other_server(site):
    with psycopg.connect(site.env["DATABASE_URL"]) as connection:
        yield connection


async def until_found(database, query, *values):
    async def is_found():
        return database.execute(query, values).fetchone()

    await until(is_found)


async def until_finished(database, code):
    query = "SELECT 1 FROM games_race WHERE code = %s AND status = 'finished'"
    await until_found(database, query, code)


async def test_a_locked_race_does_not_hold_up_the_others(site, database, other_server, new_bot):
    bots = [new_bot(site), new_bot(site)]
    stuck, games = await start(bots, minutes=120)
    free, _ = await start(bots, minutes=120)
    other_server.execute("SELECT 1 FROM games_race WHERE code = %s FOR NO KEY UPDATE", [stuck])
    for bot, game in zip(bots, games, strict=True):
        await bot.play(game, "resign")
    await asyncio.sleep(1.5)  # Time for the server to try the stuck race first.
    database.execute(RUN_OUT, [free])
    await until_finished(database, free)
    other_server.rollback()
    await until_finished(database, stuck)


async def test_the_end_locks_players_in_the_writers_order(site, database, other_server, new_bot):
    bots = [new_bot(site), new_bot(site)]
    for bot in bots:
        await sign_up(bot)
    code, games = await start(bots, minutes=120)
    await asyncio.gather(bots[0].play(games[0], "d resign"), bots[1].play(games[1], "d"))

    other_server.execute(LOCK_PLAYER, [games[0]])
    database.execute(RUN_OUT, [code])
    waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = %s"
    await until_found(database, waiting, database.info.dbname)
    # Held by the waiting server, this would be a deadlock.
    assert other_server.execute(LOCK_PLAYER, [games[1]]).fetchall() == [(1,)]
    other_server.rollback()
    await until_finished(database, code)
    assert database.execute("SELECT races FROM games_rating").fetchall() == [(1,), (1,)]
