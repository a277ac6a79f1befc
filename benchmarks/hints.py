"""How long hints take, and what computing them does to other players' moves.

    python -m benchmarks.hints [--sockets 100] [--rounds 3] [--stores sqlite postgres]

Rounds of the throughput benchmark alternate: with an idle worker, and with one kept searching.
"""

import argparse
import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from statistics import median, quantiles

from benchmarks.site import STORES, benchmark_server
from benchmarks.throughput import VARIANT, one_round
from tests.support.bot import Bot, Tab

_numbers = count(200_001)  # Each is new to the server, so no answer comes from its cache.


async def timed_hint(tab: Tab) -> tuple[float, str]:
    started = time.perf_counter()
    answer = await tab.ask("hint")
    return (time.perf_counter() - started) * 1000, answer["hint"]["move"]


async def new_search(bot: Bot) -> float:
    tab = await bot.sit(VARIANT, number=str(next(_numbers)))
    async with tab.socket:
        return (await timed_hint(tab))[0]


async def known_line(bot: Bot) -> list[float]:
    tab, times = await bot.sit(VARIANT, winnable=True), []
    while tab.state["status"] == "playing":
        took, move = await timed_hint(tab)
        times.append(took)
        await tab.play([move])
    return times


@asynccontextmanager
async def searching(bot: Bot) -> AsyncIterator[None]:
    """Keep two hint requests open, so that the worker is never idle."""
    is_wanted = True

    async def keep_asking() -> None:
        while is_wanted:
            await new_search(bot)

    asking = asyncio.gather(keep_asking(), keep_asking())
    yield
    is_wanted = False
    await asking


async def measure(url: str, sockets: int, rounds: int, searches: int) -> None:
    async with Bot(url) as bot:
        known = await known_line(bot)
        fresh = [await new_search(bot) for _ in range(searches)]
        p99 = quantiles(known, n=100)[-1]
        print(f"  hint on a known line: median {median(known):.1f} ms, p99 {p99:.1f} ms")
        print(f"  hint with a search: median {median(fresh):.0f} ms, most {max(fresh):.0f} ms")
        ratios = []
        for _ in range(rounds):
            _, idle = await one_round(url, sockets)
            async with searching(bot):
                _, busy = await one_round(url, sockets)
            ratios.append(busy.per_second / idle.per_second)
            print(f"  moves {idle.per_second:,.0f}/s, during searches {busy.per_second:,.0f}/s")
        print(f"  median ratio {median(ratios):.2f}", flush=True)


def run(store: str, sockets: int = 100, rounds: int = 3, searches: int = 30) -> None:
    with benchmark_server(store) as server:
        print(f"{STORES[store]}: hints beside {sockets} busy sockets")
        asyncio.run(measure(server.url, sockets, rounds, searches))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sockets", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--searches", type=int, default=30)
    parser.add_argument("--stores", nargs="+", choices=STORES, default=list(STORES))
    arguments = parser.parse_args()
    for name in arguments.stores:
        run(name, arguments.sockets, arguments.rounds, arguments.searches)
