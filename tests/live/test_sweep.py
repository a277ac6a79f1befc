"""The check for changes whose notice was lost."""

import asyncio
import time

import pytest

from games.common.context import Config
from games.models import Game
from games.play import move_log
from solitaire_site.server.runtime import Runtime
from tests.support.local_site import LocalSite

SWEEP = 0.02


def slow_to_answer(batch):
    outcomes = move_log.append(batch)
    time.sleep(10 * SWEEP)
    return outcomes


@pytest.fixture
async def tab(transactional_db, new_bot):
    runtime = Runtime(Config(sweep=SWEEP), append=slow_to_answer)
    runtime.start()
    yield await new_bot(LocalSite(runtime)).sit("penta")
    await runtime.stop()


@pytest.mark.sqlite_only
async def test_a_move_that_is_stored_and_not_yet_answered_is_sent_once(tab):
    await tab.play("d d")
    await asyncio.sleep(5 * SWEEP)
    await tab.ask("sync")
    assert [state["version"] for state in tab.received] == [0, 1, 2, 2]


@pytest.mark.sqlite_only
async def test_a_change_to_the_games_row_is_pushed(tab):
    assert tab.state["clean"]
    await Game.objects.aupdate(is_clean=False)
    assert not (await tab.receive())["clean"]
