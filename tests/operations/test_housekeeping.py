import os
import time

from solitaire_site.static_files import drop_unused_folders
from tests.operations.tools import until
from tests.support.server import Server, patched_solitaire

# Days pass in a quarter of a second, and a guest is idle at once.
FAST_DAYS = patched_solitaire("""
from games.services.upkeep import clean_up
from solitaire_site import housekeeping
housekeeping.FIRST_ROUND_SECONDS = housekeeping.ROUND_SECONDS = 0.01
run = clean_up.run
clean_up.run = lambda: run(idle_days=0 if os.path.exists("later") else 1)
""")


async def test_a_server_cleans_up_by_itself_again_and_again(new_store, new_bot):
    with Server(new_store(), FAST_DAYS) as server:
        await until(lambda: "Removed guests: 0" in server.log)
        idle, active = new_bot(server), new_bot(server)
        await idle.start("penta")
        await active.play((await active.start("penta"))["game"], "d")
        (server.folder / "later").touch()
        await until(lambda: "Removed guests: 1" in server.log)
        assert (await idle.get("/api/me")).json()["player"] is None
        assert (await active.get("/api/me")).json()["player"]
        assert (await idle.start("penta"))["version"] == 0


def test_static_folders_that_no_server_uses_are_dropped(settings, tmp_path):
    for name, hours in (("ours", 99), ("another servers", 2), ("old", 25)):
        (tmp_path / name / "js").mkdir(parents=True)
        os.utime(tmp_path / name, (time.time() - hours * 3600,) * 2)
    settings.STATIC_ROOT = tmp_path / "ours"
    drop_unused_folders()
    assert {each.name for each in tmp_path.iterdir()} == {"ours", "another servers"}
