import asyncio

from tests.support import racing
from tests.support.processes.server import Worker
from tests.support.processes.stores import shared_stores
from tests.support.waiting import until

MOVES = "SELECT count(*) FROM games_event"


async def test_each_move_is_made_once_by_two_servers_through_restarts(postgres, redis, new_bot):
    env = shared_stores(postgres, redis)
    with racing.race_server(env) as one, racing.race_server(env) as other, Worker(env):
        bots = [new_bot(one), new_bot(other)]
        code = await racing.gather(bots)
        for level in (1, 2, 3, 3, 4, 4):
            await racing.act(bots[0], f"/{code}/computers", level=level)
        await racing.act(bots[0], f"/{code}/start")

        async def more_moves():
            [(made,)] = one.data.query(MOVES)
            await until(lambda: one.data.query(MOVES)[0][0] >= made + 8)

        await more_moves()
        one.kill()
        other.kill()
        await asyncio.gather(*(asyncio.to_thread(each.start) for each in (one, other)))
        await more_moves()

        # A person who has stopped watches a computer live.
        game = (await bots[0].get(f"/api/races/{code}")).json()["game"]
        await bots[0].play(game, "d resign")
        players = (await bots[0].get(f"/api/races/{code}")).json()["players"]
        tab = await bots[0].open(next(each["game"] for each in players if each["computer"] == 4))
        await tab.reach(tab.state["version"] + 1)

        await until(
            lambda: not one.data.query("SELECT 1 FROM games_computerplan WHERE NOT is_complete")
        )
        await bots[1].play((await bots[1].get(f"/api/races/{code}")).json()["game"], "resign")
        race = await racing.finished(bots[1], code)
        assert all(each["score"] > 0 for each in race["players"] if each["computer"])
        assert "Games replayed: 8. Mismatches: 0." in one.manage("verify_games")
        assert "Cannot make a computer's move" not in one.log + other.log
