"""A move's answer time in one large tournament, beside ordinary play on the same server.

    python -m benchmarks.tournament [--players 500] [--deals 20] [--seconds 30] [--rounds 3]
                                    [--stores sqlite postgres]

Everyone is at the last deal, so the standings are as large as they can be. A tenth of the players
also follow the standings on a socket. At the end the tournament is closed with every game in play.
"""

import argparse
import asyncio
import resource
import time
from statistics import median, quantiles

from benchmarks.many_players import PAUSE_SECONDS, answer_times
from benchmarks.site import STORES, benchmark_server
from benchmarks.throughput import COMMANDS, NUMBER, VARIANT
from tests.support.bot import Bot, Message
from tests.support.processes.server import Server

READS = 30
_EARLIER_GAMES = """
    INSERT INTO games_game (code, player_id, entrant_id, deal_id, created_at, is_watchable, version,
        status, score, moves, milliseconds, scored_after, is_clean, moved_at)
    SELECT 'e' || entrant.id || 'd' || deal.id, player_id, entrant.id, deal.id, joined_at, FALSE,
        300, 'lost', (entrant.id * 31 + deal.id * 17) & 127, 300, 400000, 0, TRUE, joined_at
    FROM games_entrant entrant JOIN games_deal deal ON deal.tournament_id = entrant.tournament_id
    WHERE entrant.id > (SELECT min(id) FROM games_entrant)
"""


async def post(bot: Bot, path: str, **body: object) -> Message:
    answer: Message = (await bot.post(path, body)).raise_for_status().json()
    return answer


async def set_up(server: Server, bots: list[Bot], deals: int) -> str:
    """Returns the tournament's path. Only the host really plays the earlier deals."""
    server.data.fill_pool(VARIANT, deals)
    plan = {"name": "Benchmark", "variant": VARIANT, "deals": deals, "hours": 3}
    path = f"/api/tournaments/{(await post(bots[0], '/api/tournaments', **plan))['code']}"
    for bot in bots[1:]:
        await post(bot, f"{path}/join")
    for _ in range(deals - 1):
        await bots[0].play((await post(bots[0], f"{path}/play"))["game"], "resign")
    server.data.query(_EARLIER_GAMES)
    server.data.query("ANALYZE")
    return path


async def p99_of_moves(bots: list[Bot], games: list[str], commands: list[str]) -> float:
    sockets = [(await bot.open(game)).socket for bot, game in zip(bots, games, strict=True)]
    times = await answer_times(sockets, commands)
    await asyncio.gather(*(socket.close() for socket in sockets))
    return quantiles(times, n=100)[-1]


async def read_time(bot: Bot, path: str) -> float:
    began = time.perf_counter()
    (await bot.get(path)).raise_for_status()
    return (time.perf_counter() - began) * 1000


async def close(host: Bot, path: str) -> tuple[float, float]:
    """The seconds until the standings are final, and the slowest move of a bystander meanwhile."""
    tab, began, slowest = await host.sit(VARIANT), time.perf_counter(), 0.0

    async def finish() -> None:
        await post(host, f"{path}/close")
        async with asyncio.timeout(120), await host.connect(path.replace("api", "ws")) as socket:
            while '"finished"' not in str(await socket.recv()):
                pass

    finishing = asyncio.create_task(finish())
    while not finishing.done():
        sent = time.perf_counter()
        await tab.play("undo" if tab.state["moves"] else "d")
        slowest = max(slowest, time.perf_counter() - sent)
        await asyncio.sleep(0.05)
    await finishing
    return time.perf_counter() - began, slowest * 1000


async def measure(server: Server, count: int, deals: int, seconds: int, rounds: int) -> None:
    turns, ratios = seconds // PAUSE_SECONDS, []
    bots = [Bot(server.url) for _ in range(count)]
    solo = [(await bot.start(VARIANT, number=NUMBER))["game"] for bot in bots]
    path = await set_up(server, bots, deals)
    entered = [(await post(bot, f"{path}/play"))["game"] for bot in bots]
    for number in range(rounds):
        commands = COMMANDS[number * turns : (number + 1) * turns]
        ordinary = await p99_of_moves(bots, solo, commands)
        followers = [await bot.connect(path.replace("api", "ws")) for bot in bots[::10]]
        contested = await p99_of_moves(bots, entered, commands)
        await asyncio.gather(*(socket.close() for socket in followers))
        ratios.append(contested / ordinary)
        print(f"  p99: ordinary {ordinary:.1f} ms, tournament {contested:.1f} ms", flush=True)
    print(f"  median ratio {median(ratios):.2f}")
    for name, address in (("API", path), ("page", path.replace("api/tournaments", "tournament"))):
        times = [await read_time(bots[-1], address) for _ in range(READS)]
        print(f"  standings, {name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
    took, slowest = await close(bots[0], path)
    print(f"  closing: {took:.1f} s, and the slowest other move {slowest:.0f} ms")
    await asyncio.gather(*(bot.close() for bot in bots))


def run(store: str, count: int = 500, deals: int = 20, seconds: int = 30, rounds: int = 3) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * count + 1024), most_files))
    with benchmark_server(store) as server:
        print(f"{STORES[store]}: {count:,} players, {deals} deals, a move every {PAUSE_SECONDS} s")
        asyncio.run(measure(server, count, deals, seconds, rounds))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for option, default in (("players", 500), ("deals", 20), ("seconds", 30), ("rounds", 3)):
        parser.add_argument(f"--{option}", type=int, default=default)
    parser.add_argument("--stores", nargs="+", choices=STORES, default=list(STORES))
    given = parser.parse_args()
    for name in given.stores:
        run(name, given.players, given.deals, given.seconds, given.rounds)
