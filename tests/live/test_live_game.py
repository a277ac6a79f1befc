import asyncio

import pytest
from django.utils import timezone

from games.common.errors import RefusalError
from games.engine.game import Game as EngineGame
from games.engine.variants import PENTA, SIXTY_THIEVES
from games.live import commands
from games.live.commands import Command
from games.live.live_game import LiveGame
from games.models import Deal, Game
from games.records.snapshots import Entry, Snapshot
from tests.support.tables import table


class WillingWriter:
    async def commit(self, snapshot):
        return True


async def test_a_long_search_for_a_dead_end_lets_other_games_move():
    answered = []

    async def draw(name, position):
        async def sender(snapshot, reply_to):
            answered.append((name, snapshot.game.status))

        snapshot = Snapshot(Game(code=name, deal=Deal()), EngineGame(position))
        live = LiveGame(snapshot, WillingWriter(), lambda code, version: None)
        await live.execute(Command("a", 0, "d"), sender)

    await asyncio.gather(
        draw("slow", table(SIXTY_THIEVES, w="9C 7C 5C 3C 9D 7D 5D 3D 4D 6D 8D", stock="4C")),
        draw("quick", table(SIXTY_THIEVES, stock="4C 5C")),
    )
    assert answered == [("quick", "playing"), ("slow", "lost")]


def test_a_full_log_takes_only_a_resignation():
    game, last = EngineGame(table(PENTA, stock="5C 6C 7C")), Entry("z", "d", False, timezone.now())
    full = commands.apply(Snapshot(Game(), game, 19_999, last=last), Command("a", 19_999, "d"))
    with pytest.raises(RefusalError, match="20,000 actions at most"):
        commands.apply(full, Command("b", 20_000, "d"))
    assert commands.apply(full, Command("b", 20_000, "resign")).game.status == "resigned"
