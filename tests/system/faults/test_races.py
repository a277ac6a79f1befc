from tests.support.processes.stores import shared_stores
from tests.support.racing import FIRST_POINT, WINNING_LINE, finished, race_server, start
from tests.support.waiting import until


async def test_time_ends_it_with_nobody_connected_after_a_restart(new_bot, clock):
    with race_server() as server:
        bots = [new_bot(server), new_bot(server)]
        _, games = await start(bots, minutes=1)
        await bots[1].play(games[1], FIRST_POINT)
        server.kill()
        clock.advance(minutes=5)
        server.set_clock(clock)
        server.start()
        # Read from the database, because a request would itself bring the race up to date.
        await until(lambda: server.data.query("SELECT status FROM games_race") == [("finished",)])
        state = (await bots[1].get(f"/api/games/{games[1]}")).json()
        assert (state["status"], state["score"], state["seconds"]) == ("resigned", 1, 60)


async def test_a_race_spans_two_servers(postgres, redis, new_bot):
    env = shared_stores(postgres, redis)
    with race_server(env) as one, race_server(env) as other:
        bots = [new_bot(one), new_bot(other)]
        code, games = await start(bots)
        waiting = await bots[1].open(games[1])
        await bots[0].play(games[0], WINNING_LINE)
        assert (await waiting.reach(1))["status"] == "resigned"
        assert [each["score"] for each in (await finished(bots[1], code))["players"]] == [104, 0]
        assert (await waiting.ask("sync"))["version"] == 1
