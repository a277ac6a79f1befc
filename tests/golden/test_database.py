"""A database that version 1 wrote opens whole, on SQLite and on PostgreSQL."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.support.processes.server import Server, Worker
from tests.support.waiting import until

FOLDER = Path(__file__).parent / "v1"
SITE = json.loads((FOLDER / "site.json").read_text())
CODES = SITE["codes"]
# The one change to the data, because a session expires 400 days after its last use.
KEEP_SESSIONS = "UPDATE django_session SET expire_date = '2999-01-01 00:00:00'"


def records(name):
    return [json.loads(line) for line in (FOLDER / name).read_text().splitlines()]


def as_in(old, new):
    """`new` without the fields that have been added since `old` was made."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_in(value, new[name]) for name, value in old.items() if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_in, old, new))
    return new


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def site(request):
    env = {"SECRET_KEY": SITE["secret_key"], "SOLITAIRE_WORKERS": "0", "SOLITAIRE_CLEAN_UP": "off"}
    script = (FOLDER / f"{request.param}.sql").read_text()
    if request.param == "postgres":
        env["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        with psycopg.connect(env["DATABASE_URL"]) as database:
            database.execute(f"{script}; SET search_path = public; {KEEP_SESSIONS}")
    server = Server(env)
    if request.param == "sqlite":
        server.data_dir.mkdir()
        with closing(sqlite3.connect(server.data_dir / "solitaire.sqlite3")) as database:
            database.executescript(f"{script}; {KEEP_SESSIONS}")
    with server:
        yield server


def stored_rows(site, *apps):
    return {(row["model"], row["pk"]): row for row in json.loads(site.manage("dumpdata", *apps))}


async def check_everything_reads_as_before(site, visitors):
    stored = stored_rows(site, "games", "auth.user", "sessions", "django_tasks_database")
    for row in records("rows.jsonl"):
        row["fields"].pop("expire_date", None)
        assert as_in(row, stored[row["model"], row["pk"]]) == row
    assert "Games replayed: 10. Mismatches: 0." in site.manage("verify_games")

    for old in records("answers.jsonl"):
        response = await visitors[old["who"]].get(old["path"])
        answer = response.text if isinstance(old["answer"], str) else response.json()
        assert as_in(old["answer"], answer) == old["answer"], old["path"]


async def check_play_goes_on(site, visitors, new_bot):
    guest, newcomer = visitors["guest"], new_bot(site)
    assert (await guest.play(CODES["in_play"], "d undo undo"))["moves"] == 2

    # No worker runs, so this hint can come only from a stored line and its keys.
    body = {"version": SITE["hint"]["version"]}
    hint = (await guest.post(f"/api/games/{CODES['helped']}/advice", body)).json()
    assert as_in(SITE["hint"], hint) == SITE["hint"]

    assert (
        len((await newcomer.post(f"/api/races/{CODES['lobby']}/join", {})).json()["players"]) == 2
    )
    form = {"name": "ada 猫", "password": SITE["password"]}
    assert (await newcomer.request("POST", "/login", data=form)).status_code == 302
    assert (await newcomer.get(f"/api/games/{CODES['daily']}")).json()["status"] == "resigned"


async def check_queued_jobs_run(site):
    queued = [row for row in records("rows.jsonl") if row["fields"].get("status") == "READY"]
    assert len(queued) == 2

    def have_run():
        stored = stored_rows(site, "django_tasks_database")
        return {stored[r["model"], r["pk"]]["fields"]["status"] for r in queued} == {"SUCCESSFUL"}

    with Worker(site.env):
        await until(lambda: asyncio.to_thread(have_run))
    assert all(row["fields"]["verdict"] for row in stored_rows(site, "games.finding").values())


async def test_the_site_opens_with_its_old_cookies_and_goes_on(site, new_bot):
    visitors = {name: new_bot(site, cookies) for name, cookies in SITE["cookies"].items()}
    await check_everything_reads_as_before(site, visitors)
    await check_play_goes_on(site, visitors, new_bot)
    await check_queued_jobs_run(site)
