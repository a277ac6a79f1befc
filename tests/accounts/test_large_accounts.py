"""Deleting, merging and exporting go in batches. The batches here are made very small."""

import pytest
from asgiref.sync import sync_to_async
from django.contrib.auth.models import User
from django.db import OperationalError, connection
from django.test import Client

from games.accounts import export, merging
from games.models import Event, Game, Player, Tally
from games.operations import clean_up
from games.players import removal
from tests.support.audit import read_audit
from tests.support.visitors import PASSWORD, log_in, name_of, play, sign_up


@pytest.fixture
def cut_off(monkeypatch):
    """The database goes away after each batch, until `monkeypatch` is undone."""

    def fail():
        raise OperationalError("the server has gone")

    monkeypatch.setattr(removal, "EVENTS_A_BATCH", 6)
    monkeypatch.setattr(merging, "DEALS_A_BATCH", 2)
    monkeypatch.setattr(removal, "pause", fail)
    return monkeypatch


def test_an_interrupted_deletion_frees_the_name_and_the_clean_up_finishes_it(ada, cut_off):
    for _ in range(5):
        play(ada)
    assert ada.post("/account/delete", {"sure": "on", "password": PASSWORD}).status_code == 503
    assert [model.objects.count() for model in (Game, User, Tally)] == [3, 0, 0]
    assert name_of(ada) is None
    assert sign_up(Client(), "Ada").status_code == 302
    cut_off.undo()
    clean_up.run()
    assert (Player.objects.get().name, Event.objects.count()) == ("Ada", 0)


def test_an_interrupted_merge_loses_nothing_and_the_next_login_goes_on(ada, client, cut_off):
    guest = [play(client) for _ in range(5)][-1].player
    for left in (3, 1):
        assert log_in(client, "Ada").status_code == 503
        assert (name_of(client), guest.games.count()) == (guest.name, left)
    assert log_in(client, "Ada").status_code == 302
    assert read_audit()["faults"] == []
    assert Player.objects.get().games.count() == Tally.objects.get(period="all").games == 5


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
async def test_a_streamed_export_is_the_same_file(local_site, new_bot, monkeypatch, encoding):
    bot = new_bot(local_site)
    for _ in range(3):
        await (await bot.sit("penta")).play("d d")
    whole = await bot.get("/account/export")
    monkeypatch.setattr(export, "CHUNK_BYTES", 100)
    monkeypatch.setattr(export, "ROWS_A_QUERY", 2)
    streamed = await bot.request("GET", "/account/export", headers={"Accept-Encoding": encoding})
    assert "Content-Length" not in streamed.headers
    assert streamed.json() == whole.json()
    assert [len(game["log"]) for game in streamed.json()["games"]] == [2, 2, 2]


async def test_a_streamed_export_holds_no_connection(local_site, async_client, monkeypatch):
    monkeypatch.setattr(export, "CHUNK_BYTES", 100)
    await async_client.post("/api/games", {"variant": "penta"}, "application/json")
    response = await async_client.get("/account/export")
    held = [await sync_to_async(lambda: connection.connection)() async for _ in response]
    assert held == [None] * len(held) != [None]
