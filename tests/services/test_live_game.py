import asyncio

from games.engine.game import Game as EngineGame
from games.engine.variants import SIXTY_THIEVES
from games.models import Deal, Game
from games.services.live_game import Command, LiveGame
from games.services.snapshots import Snapshot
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
        live = LiveGame(snapshot, WillingWriter(), lambda code, version: None, lambda topic: None)
        await live.execute(Command("a", 0, "d"), sender)

    await asyncio.gather(
        draw("slow", table(SIXTY_THIEVES, w="9C 7C 5C 3C 9D 7D 5D 3D 4D 6D 8D", stock="4C")),
        draw("quick", table(SIXTY_THIEVES, stock="4C 5C")),
    )
    assert answered == [("quick", "playing"), ("slow", "lost")]
