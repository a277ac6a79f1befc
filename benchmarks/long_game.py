"""The time for a move at event 5,000 of a game, against one at event 5.

    python -m benchmarks.long_game [--events 5000] [--samples 100] [--stores sqlite postgres]

The long game gets there by moving a card to and fro, so that its line is long as well as its log.
"""

import argparse
import asyncio
import time
from statistics import median

from benchmarks.site import STORES, benchmark_server
from benchmarks.throughput import LINE, NUMBER, VARIANT
from games.engine.variants import VARIANTS
from tests.support.bot import Bot, Tab
from tests.support.tables import dealt


def reversible_move() -> tuple[list[str], list[str]]:
    """Return moves that lead to a card which can go back and forth, and those two moves."""
    game = dealt(VARIANTS[VARIANT], int(NUMBER))
    for count, step in enumerate(LINE):
        for move in game.legal_moves:
            back = "-".join(reversed(move.split("-")))
            if back in game.play(move).legal_moves and move != back:
                return LINE[:count], [move, back]
        game = game.play(step)
    raise RuntimeError("The line has no such position")


async def timed(tab: Tab, move: str) -> float:
    started = time.perf_counter()
    await tab.play([move])
    return (time.perf_counter() - started) * 1000


async def measure(url: str, events: int, samples: int) -> None:
    approach, hops = reversible_move()
    async with Bot(url) as bot:
        old = await bot.sit(VARIANT, number=NUMBER)
        await old.play([*approach, *hops * ((events - len(approach)) // 2)])
        early, late = [], []
        for turn in range(samples):  # The games alternate, so that both see the same noise.
            young = await bot.sit(VARIANT)
            await young.play("d d d d")
            early.append(await timed(young, "d"))
            late.append(await timed(old, hops[turn % 2]))
            await young.socket.close()
    print(
        f"  event 5: {median(early):.2f} ms, event {events:,}: {median(late):.2f} ms, "
        f"ratio {median(late) / median(early):.2f}"
    )


def run(store: str, events: int = 5000, samples: int = 100) -> None:
    with benchmark_server(store) as server:
        print(f"{STORES[store]}: the median of {samples} moves")
        asyncio.run(measure(server.url, events, samples))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=5000)
    parser.add_argument("--samples", type=int, default=100)
    parser.add_argument("--stores", nargs="+", choices=STORES, default=list(STORES))
    arguments = parser.parse_args()
    for name in arguments.stores:
        run(name, arguments.events, arguments.samples)
