"""Answer times and memory with many players who each move every two seconds, beside an echo.

    python -m benchmarks.many_players [--players 1000] [--seconds 30] [--stores sqlite postgres]

Memory is the server's resident size, read from /proc, so this needs Linux.
"""

import argparse
import asyncio
import json
import random
import resource
import time
from pathlib import Path
from statistics import median, quantiles

from websockets.asyncio.client import ClientConnection

from benchmarks.site import STORES, benchmark_server
from benchmarks.throughput import COMMANDS, NUMBER, VARIANT
from tests.support.bot import Bot
from tests.support.processes.server import Server

PAUSE_SECONDS = 2
SETTLE_SECONDS = 12  # Daphne needs this long to drop closed sockets and free their memory.


def resident_kb(server: Server) -> int:
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0])


async def answer_times(sockets: list[ClientConnection], commands: list[str]) -> list[float]:
    """Time each command from when it was due, so that a stall counts for every delayed command."""
    chance, start = random.Random(1), time.perf_counter() + 1

    async def play(socket: ClientConnection, offset: float) -> list[float]:
        times = []
        for turn, command in enumerate(commands):
            due = start + offset + turn * PAUSE_SECONDS
            await asyncio.sleep(due - time.perf_counter())
            await socket.send(command)
            answer = await socket.recv()
            times.append((time.perf_counter() - due) * 1000)
            if json.loads(answer).get("type") == "error":
                raise RuntimeError(f"A command was refused: {answer!r}")
        return times

    each = await asyncio.gather(*(play(s, chance.uniform(0, PAUSE_SECONDS)) for s in sockets))
    return [took for times in each for took in times]


async def measure(server: Server, count: int, seconds: int, settle: float) -> None:
    turns = seconds // PAUSE_SECONDS
    bots = [Bot(server.url) for _ in range(count)]
    games = [(await bot.start(VARIANT, number=NUMBER))["game"] for bot in bots]

    async def visit(commands: list[str], *, echo: bool = False) -> tuple[list[float], int, int]:
        """Answer times, and the memory with everyone there and after they have left."""
        sockets = [
            await bot.connect("/ws/echo") if echo else (await bot.open(game)).socket
            for bot, game in zip(bots, games, strict=True)
        ]
        times, full = await answer_times(sockets, commands), resident_kb(server)
        await asyncio.gather(*(socket.close() for socket in sockets))
        await asyncio.sleep(settle)
        return times, full, resident_kb(server)

    empty = resident_kb(server)
    moves, full, left = await visit(COMMANDS[:turns])
    _, _, left_again = await visit(COMMANDS[turns : turns + 1])
    echoes, _, _ = await visit(COMMANDS[:turns], echo=True)
    await asyncio.gather(*(bot.close() for bot in bots))

    p99, echo_p99 = (quantiles(times, n=100)[-1] for times in (moves, echoes))
    print(f"  moves: {len(moves):,} with no error, median {median(moves):.1f} ms, p99 {p99:.1f} ms")
    print(f"  echo: median {median(echoes):.1f} ms, p99 {echo_p99:.1f} ms")
    print(f"  p99 ratio {p99 / echo_p99:.2f}")
    print(
        f"  KB a player: {(full - empty) / count:.0f} while connected, "
        f"{(left - empty) / count:.0f} after leaving, "
        f"{(left_again - empty) / count:.0f} after a second visit"
    )


def run(store: str, count: int = 1000, seconds: int = 30, settle: float = SETTLE_SECONDS) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * count + 1024), most_files))
    with benchmark_server(store) as server:
        print(f"{STORES[store]}: {count:,} players, each moving every {PAUSE_SECONDS} s")
        asyncio.run(measure(server, count, seconds, settle))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--settle", type=float, default=SETTLE_SECONDS)
    parser.add_argument("--stores", nargs="+", choices=STORES, default=list(STORES))
    arguments = parser.parse_args()
    for name in arguments.stores:
        run(name, arguments.players, arguments.seconds, arguments.settle)
