from tests.support import racing
from tests.support.processes.server import NO_WORKER
from tests.support.visitors import PASSWORD
from tests.system.tools import assert_refused, not_started

# Every row as Django reads it, times to the microsecond.
EVERY_ROW = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    rows = model.objects.values()
    print(sorted(json.dumps(row, default=str, sort_keys=True) for row in rows))
"""


async def test_a_site_moves_to_postgresql_whole(postgres, new_bot):
    with racing.race_server() as old:
        guest, member, deleted = (new_bot(old) for _ in range(3))
        form = {"name": "Zoë \\N 猫", "password": PASSWORD}
        assert (await member.request("POST", "/signup", data=form)).status_code == 302
        _, (raced, _) = await racing.start([guest, member], minutes=60)
        await guest.play(raced, racing.WINNING_LINE[:20])
        beaten = await member.play((await member.start("penta", daily=True))["game"], "d d resign")
        game = (await guest.start(deal=beaten["deal"], beat=beaten["game"]))["game"]
        await guest.play(game, "d")
        await deleted.start("penta")  # The newest player: their id must never be given out again.
        newest = "(SELECT max(id) FROM games_player)"
        old.data.query(f"DELETE FROM games_game WHERE player_id = {newest}")
        old.data.query(f"DELETE FROM games_player WHERE id = {newest}")

        env = {"DATABASE_URL": postgres.new_database(), "SOLITAIRE_DATA_DIR": str(old.data_dir)}
        with not_started(env | NO_WORKER) as new:
            assert_refused(new.try_manage("import_sqlite"), "Stop its server first")
            old.stop()
            assert "games_player: 2\n" in new.manage("import_sqlite")
            assert new.manage("shell", "-c", EVERY_ROW) == old.manage("shell", "-c", EVERY_ROW)
            assert_refused(new.try_manage("import_sqlite"), "not empty")

            new.start()
            assert (await new_bot(new, guest.cookies).play(game, "d"))["version"] == 2
            assert (await new_bot(new).start("penta"))["version"] == 0
            assert (await new_bot(new, deleted.cookies).get("/api/me")).json()["player"] is None
            assert (await new_bot(new, member.cookies).get("/api/me")).json()["player"] == form[
                "name"
            ]
            assert (await new_bot(new).request("POST", "/login", data=form)).status_code == 302
            assert "Games replayed: 5. Mismatches: 0." in new.manage("verify_games")


def test_a_wrong_source_or_target_is_refused(postgres, tmp_path):
    (tmp_path / "junk").write_text("junk" * 99)
    with not_started() as old, not_started({"DATABASE_URL": postgres.new_database()}) as new:
        old.manage("migrate", "sessions")
        outdated = old.data_dir / "solitaire.sqlite3"
        assert_refused(old.try_manage("import_sqlite"), "Set DATABASE_URL")
        assert_refused(new.try_manage("import_sqlite"), "There is no file")
        assert_refused(new.try_manage("import_sqlite", str(tmp_path / "junk")), "not this site's")
        assert_refused(new.try_manage("import_sqlite", str(outdated)), "from another version")
