from tests.clubs.helpers import CLUB, EVENT
from tests.support.processes.stores import shared_stores
from tests.support.racing import FIRST_POINT, race_server
from tests.support.waiting import until
from tests.tournaments.helpers import act


async def test_two_servers_open_and_close_a_clubs_event_once_through_restarts(
    postgres, redis, new_bot, clock
):
    env = shared_stores(postgres, redis)

    def set_time(moment):
        clock.set(moment)
        for server in (one, other):
            server.set_clock(clock)

    # Read from the database, because a request would itself bring the tournament up to date.
    def held():
        return one.data.query("SELECT code, status FROM games_tournament WHERE club_id > 0")

    with race_server(env) as one, race_server(env) as other:
        set_time("2037-12-25T12:00")  # A Friday.
        bots = [new_bot(server) for server in (one, other, one, other)]
        club = await act(bots[0], "clubs", **CLUB)
        await act(bots[0], f"clubs/{club['code']}/events", **EVENT)
        set_time("2037-12-25T19:00")
        await until(lambda: [status for _, status in held()] == ["open"])
        [(code, _)] = held()
        for bot in bots:
            await act(bot, f"clubs/join/{club['join_code']}")
            await act(bot, f"tournaments/{code}/join")
            await bot.play((await act(bot, f"tournaments/{code}/play"))["game"], FIRST_POINT)
        one.kill()
        other.kill()
        set_time("2037-12-25T21:59:59")
        one.start()
        other.start()
        set_time("2037-12-25T22:00")
        await until(lambda: held() == [(code, "finished")])
        assert one.data.query("SELECT count(*) FROM games_event WHERE action = 'resign'") == [(4,)]
        assert one.data.query("SELECT rank, total FROM games_entrant") == [(1, 1)] * 4
        weekly = "SELECT count(*) FROM games_tournament WHERE week = '2037-W52'"
        assert one.data.query(weekly) == [(2,)]
