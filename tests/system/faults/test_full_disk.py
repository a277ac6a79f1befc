from tests.support.processes.run_audit import audit
from tests.support.processes.server import Server
from tests.support.waiting import until


async def test_no_move_is_confirmed_on_a_full_disk_and_play_resumes(new_bot):
    with Server() as server:
        bot = new_bot(server)
        tab = await bot.sit("penta")
        game = (await tab.play("d " * 20))["game"]
        server.fill_disk()

        async def is_refused():
            return (await tab.ask("d")).get("code") == "unavailable"

        await until(is_refused)
        version = tab.state["version"]
        for do in ("d", "undo", "resign"):
            assert (await tab.ask(do))["code"] == "unavailable"
        for path in ("/api/games", "/api/races", "/api/races/quick"):
            for visitor in (bot, new_bot(server)):
                assert (await visitor.post(path, {"variant": "penta"})).status_code == 503
        assert (await bot.get(f"/api/games/{game}")).json()["version"] == version
        assert (await bot.get("/healthz")).status_code == 503
        assert (await bot.post("/api/games", {"deal": tab.state["deal"]})).status_code == 503

        async def is_accepted():
            return (await tab.ask("resign", id="last", version=version))["type"] == "state"

        server.free_disk()
        await until(is_accepted)
        server.kill()
        found = audit(server)
        confirmed = [each["reply_to"] for each in tab.received[1:] if each["type"] == "state"]
        assert (found["logs"], found["faults"]) == ({game: confirmed}, [])
