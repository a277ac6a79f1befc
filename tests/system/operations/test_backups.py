import asyncio
import os

from tests.support.processes.server import Server
from tests.system.tools import assert_refused, not_started


async def test_a_backup_taken_during_play_restores_to_a_working_site(new_store, new_bot, tmp_path):
    backup = tmp_path / "a backup"
    with Server(new_store()) as old:
        bot = new_bot(old)
        tab = await bot.sit("penta")
        await tab.play("d d")

        async def beside_play(*arguments):
            job = asyncio.create_task(asyncio.to_thread(old.manage, *arguments))
            while not job.done():
                await tab.play("d undo")
                await asyncio.sleep(0.05)
            return await job

        assert "SECRET_KEY" not in await beside_play("backup", str(backup))
        assert "Games replayed: 1. Mismatches: 0." in await beside_play("verify_games")
        assert backup.stat().st_mode & 0o077 == 0
        assert_refused(old.try_manage("restore", str(backup)), "not empty")
        await bot.close()

    with not_started(new_store()) as new:
        assert "SECRET_KEY" not in new.manage("restore", str(backup))
        same_guest = new_bot(new.start(), bot.cookies)
        again = await same_guest.open(tab.state["game"])
        assert 2 < again.state["version"] < tab.state["version"]
        then = next(each for each in tab.received if each["version"] == again.state["version"])
        assert again.state["piles"] == then["piles"]
        assert (await again.ask("d"))["type"] == "state"
        assert (await new_bot(new).start("penta"))["version"] == 0
        await same_guest.close()


def test_a_damaged_backup_is_refused_and_leaves_nothing(new_store, tmp_path):
    backup = tmp_path / "backup"
    with not_started(new_store() | {"SECRET_KEY": "given"}) as old, not_started(new_store()) as new:
        old.manage("migrate")
        assert "SECRET_KEY is not in the backup" in old.manage("backup", str(backup))
        (copy,) = backup.iterdir()
        os.truncate(copy, copy.stat().st_size // 2)
        words = "pg_restore failed" if "DATABASE_URL" in new.env else "is damaged"
        assert_refused(new.try_manage("restore", str(backup)), words)
        assert_refused(new.try_manage("backup", str(tmp_path / "empty")), "There is no site here")


def test_wrong_folders_are_refused(server, tmp_path):
    assert_refused(server.try_manage("backup", str(tmp_path)), "exists already")
    assert_refused(server.try_manage("restore", str(tmp_path)), "is not a backup of SQLite")
