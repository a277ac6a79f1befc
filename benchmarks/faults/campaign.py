"""Runs the faults one after another, and then checks every answered move against the logs."""

import asyncio
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from benchmarks.faults.cluster import Cluster, running_cluster
from benchmarks.faults.kinds import FAULTS, Fault, Strike
from benchmarks.faults.players import Player
from tests.support.processes.run_audit import audit

MOST_SILENT_SECONDS = 5
PLANTS = ("lost-move", "no-deadline")
_PLAYERS = 6
_LONG_SECONDS, _LONG_SHARE = 7, 0.06  # Longer than the limit, so that a stall would break it.


@dataclass
class Report:
    faults: Counter[str] = field(default_factory=Counter)
    silences: dict[str, float] = field(default_factory=dict)  # The longest, by kind of fault.
    answered: int = 0
    resent: int = 0
    lost: int = 0
    doubled: int = 0
    errors: list[str] = field(default_factory=list)

    @property
    def longest_silence(self) -> float:
        return max(self.silences.values(), default=0)

    @property
    def has_passed(self) -> bool:
        is_prompt = self.longest_silence <= MOST_SILENT_SECONDS
        return is_prompt and not (self.lost or self.doubled or self.errors)


async def run(store: str, count: int, seed: int, plant: str | None = None) -> Report:
    report, rng = Report(), random.Random(seed)
    config = {"query_wait": 600} if plant == "no-deadline" else {}
    async with running_cluster(store, config) as cluster, asyncio.TaskGroup() as group:
        urls = [node.from_players.url for node in cluster.nodes]
        players = [Player(urls[:: (-1) ** n], timeout=4) for n in range(_PLAYERS)]
        # A probe stays with one server, on a link that no fault breaks, and measures its silence.
        probes = [Player([node.server.url], 30, node.note_answer) for node in cluster.nodes]
        playing = [group.create_task(each.play()) for each in (*players, *probes)]
        with cluster.down():
            while not all(each.games for each in (*players, *probes)):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        if plant == "lost-move":
            cluster.nodes[0].server.lose_next_commit()

        for fault in islice(_shuffled_rounds(FAULTS[store], rng), count):
            seconds = _LONG_SECONDS if rng.random() < _LONG_SHARE else rng.uniform(0.05, 0.5)
            node, victim = rng.choice(cluster.nodes), rng.choice(players)
            await asyncio.sleep(rng.uniform(0, 0.05))
            await fault(Strike(cluster, node, victim.games[-1].game, seconds))
            await cluster.recovered()
            _note_fault(report, cluster, fault.__name__)

        for each in (*players, *probes):
            each.is_leaving = True
        await asyncio.gather(*playing)
        await asyncio.to_thread(_check_logs, report, cluster, [*players, *probes])
    return report


def _shuffled_rounds(faults: list[Fault], rng: random.Random) -> Iterator[Fault]:
    """Each round has every kind once, so that a short run has them all."""
    while True:
        yield from rng.sample(faults, len(faults))


def _note_fault(report: Report, cluster: Cluster, name: str) -> None:
    report.faults[name] += 1
    with cluster.down():  # This also ends a silence that is still going on.
        for node in cluster.nodes:
            report.silences[name] = max(report.silences.get(name, 0), node.longest_silence)
            node.longest_silence = 0


def _check_logs(report: Report, cluster: Cluster, players: list[Player]) -> None:
    server = cluster.nodes[0].server
    logs: dict[str, list[str]] = {}
    for code, command_id in server.data.query(
        "SELECT code, command_id FROM games_event JOIN games_game ON games_game.id = game_id "
        "ORDER BY game_id, games_event.version"
    ):
        logs.setdefault(code, []).append(command_id)
    for player in players:
        report.errors += player.errors
        for game in player.games:
            logged, answered = logs.get(game.game, []), game.answered
            report.answered += len(answered)
            report.resent += game.resends
            report.lost += len(set(answered) - set(logged))
            # Every command is sent until it is answered, so any further event is a double.
            report.doubled += (Counter(logged) - Counter(answered)).total()
            if logged != answered and sorted(logged) == sorted(answered):
                report.errors.append(f"game {game.game} is logged out of order")
    if not report.lost:  # A log with a gap cannot be replayed.
        report.errors += [f"the logs disagree with {each}" for each in audit(server)["faults"]]
