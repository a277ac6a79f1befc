"""Moves a second over busy sockets, as a share of a stock Channels echo on the same Daphne.

    python -m benchmarks.throughput [--sockets 100] [--rounds 3] [--stores sqlite postgres]
                                    [--baseline CHECKOUT]

In each round every socket sends a whole Sixty Thieves game to the echo, then plays and wins it.
A socket sends its next command only when the last is answered. Rate limits are off.

With --baseline, the server of another checkout runs beside this one, on stores of its own. Every
round measures both with the same client, so that a busy machine slows both alike.
"""

import argparse
import asyncio
import json
import sys
import time
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection

from benchmarks.site import STORES, benchmark_server
from tests.support.bot import Bot
from tests.support.lines import winning_line
from tests.support.processes.programs import MissingProgramError

VARIANT = "sixty-thieves"
NUMBER, LINE = winning_line(VARIANT)
COMMANDS = [json.dumps({"id": f"c{n}", "version": n, "do": move}) for n, move in enumerate(LINE)]
PHASE_LIMIT_SECONDS = 180


class Phase(NamedTuple):
    per_second: float
    client_load: float  # Near 1, this program was the limit and not the server.


async def send_commands(socket: ClientConnection) -> None:
    for command in COMMANDS:
        await socket.send(command)
        await socket.recv(decode=False)


async def timed(sockets: list[ClientConnection]) -> Phase:
    started, cpu_started = time.perf_counter(), time.process_time()
    async with asyncio.timeout(PHASE_LIMIT_SECONDS):
        await asyncio.gather(*map(send_commands, sockets))
    seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu_started
    await asyncio.gather(*(socket.close() for socket in sockets))
    return Phase(len(sockets) * len(COMMANDS) / seconds, cpu_seconds / seconds)


async def one_round(url: str, socket_count: int) -> tuple[Phase, Phase]:
    async with AsyncExitStack() as stack:
        bots = [await stack.enter_async_context(Bot(url)) for _ in range(socket_count)]
        echo = await timed([await bot.connect("/ws/echo") for bot in bots])
        tabs = [await bot.sit(VARIANT, number=NUMBER) for bot in bots]
        play = await timed([tab.socket for tab in tabs])
        for bot, tab in zip(bots, tabs, strict=True):
            stored = (await bot.get(f"/api/games/{tab.state['game']}")).json()
            if (stored["status"], stored["version"]) != ("won", len(LINE)):
                raise RuntimeError(f"A command was refused or lost: {stored}")
        return echo, play


def describe_round(echo: Phase, play: Phase) -> str:
    return (
        f"echo {echo.per_second:,.0f}/s, moves {play.per_second:,.0f}/s, "
        f"ratio {play.per_second / echo.per_second:.2f} "
        f"(client busy {echo.client_load:.0%} and {play.client_load:.0%})"
    )


def describe_spread(ratios: list[float]) -> str:
    return f"median ratio {median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}"


def measure(store: str, socket_count: int, rounds: int) -> None:
    with benchmark_server(store) as server:
        print(f"{STORES[store]}: {socket_count} sockets, {len(LINE)} moves each")
        ratios = []
        for _ in range(rounds):
            echo, play = asyncio.run(one_round(server.url, socket_count))
            ratios.append(play.per_second / echo.per_second)
            print(f"  {describe_round(echo, play)}", flush=True)
        print(f"  median ratio {median(ratios):.2f}")


def compare(store: str, socket_count: int, rounds: int, baseline: Path) -> None:
    with benchmark_server(store) as current, benchmark_server(store, baseline) as other:
        print(f"{STORES[store]}: {socket_count} sockets, {len(LINE)} moves each")
        servers = [("current", current), ("baseline", other)]
        ratios: dict[str, list[float]] = {name: [] for name, _ in servers}
        for _ in range(rounds):
            for name, server in servers:
                echo, play = asyncio.run(one_round(server.url, socket_count))
                ratios[name].append(play.per_second / echo.per_second)
                print(f"  {name + ':':9} {describe_round(echo, play)}", flush=True)
            servers.reverse()  # Neither server always goes first.
    for name, measured in ratios.items():
        print(f"  {name + ':':9} {describe_spread(measured)}")
    pairs = zip(ratios["current"], ratios["baseline"], strict=True)
    print(f"  current over baseline, by round: {describe_spread([a / b for a, b in pairs])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sockets", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--stores", nargs="+", choices=STORES, default=list(STORES))
    parser.add_argument("--baseline", type=Path, metavar="CHECKOUT", help="compare with its server")
    arguments = parser.parse_args()
    if min(arguments.sockets, arguments.rounds) < 1:
        parser.error("--sockets and --rounds start at 1")
    baseline = arguments.baseline
    if baseline and not (baseline / "benchmarks" / "throughput_server.py").is_file():
        parser.error(f"{baseline} is not a checkout: it has no benchmarks/throughput_server.py")
    try:
        for store in arguments.stores:
            if baseline:
                compare(store, arguments.sockets, arguments.rounds, baseline.resolve())
            else:
                measure(store, arguments.sockets, arguments.rounds)
    except MissingProgramError as advice:
        sys.exit(str(advice))


if __name__ == "__main__":
    main()
