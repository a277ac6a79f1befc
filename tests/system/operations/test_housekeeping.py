from tests.support.processes.server import ControlledServer
from tests.support.waiting import until


async def test_a_server_cleans_up_by_itself_again_and_again(new_store, new_bot, clock):
    with ControlledServer(new_store(), first_housekeeping=0.01, housekeeping=0.01) as server:
        await until(lambda: "Removed guests: 0" in server.log)
        idle, active = new_bot(server), new_bot(server)
        await idle.start("penta")
        await active.play((await active.start("penta"))["game"], "d")
        clock.advance(days=31)
        server.set_clock(clock)
        await until(lambda: "Removed guests: 1" in server.log)
        assert (await idle.get("/api/me")).json()["player"] is None
        assert (await active.get("/api/me")).json()["player"]
        assert (await idle.start("penta"))["version"] == 0
