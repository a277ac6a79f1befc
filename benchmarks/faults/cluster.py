"""The site under the campaign, and how long each of its servers has owed an answer."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass

from tests.support.processes.server import ControlledServer
from tests.support.processes.silent_link import SilentLink
from tests.support.processes.stores import Postgres, Redis, shared_stores

RECOVERY_SECONDS = 15  # A server that is silent for this long is stuck, and the next fault comes.


@dataclass(eq=False)
class Node:
    """One web server, and the links that faults can break."""

    server: ControlledServer
    from_players: SilentLink
    to_database: SilentLink | None
    owes_since: float | None = None  # None while it, or its database, is meant to be down.
    longest_silence: float = 0
    answers: int = 0

    def note_answer(self) -> None:
        """Only an accepted move counts. A refusal leaves the server silent."""
        self.answers += 1
        if self.owes_since is not None:
            self.excuse()
            self.owes_since = time.monotonic()

    def excuse(self) -> None:
        if self.owes_since is not None:
            self.longest_silence = max(self.longest_silence, time.monotonic() - self.owes_since)
        self.owes_since = None


@dataclass
class Cluster:
    nodes: list[Node]
    postgres: Postgres | None
    redis: Redis | None

    @contextmanager
    def down(self, nodes: Sequence[Node] | None = None) -> Iterator[None]:
        """These servers, or all of them, need not answer during the block."""
        for node in nodes or self.nodes:
            node.excuse()
        yield
        for node in nodes or self.nodes:
            node.owes_since = time.monotonic()

    async def recovered(self) -> None:
        """Waits until every server has accepted two more moves, so that faults do not overlap."""
        wanted = {node: node.answers + 2 for node in self.nodes}
        deadline = time.monotonic() + RECOVERY_SECONDS
        while time.monotonic() < deadline and any(n.answers < wanted[n] for n in wanted):  # noqa: ASYNC110
            await asyncio.sleep(0.02)


@asynccontextmanager
async def running_cluster(store: str, config: Mapping[str, float]) -> AsyncIterator[Cluster]:
    """Two servers on PostgreSQL and Redis, or one on SQLite."""
    async with AsyncExitStack() as stack:
        cluster, env = Cluster([], None, None), {"SOLITAIRE_RATE_LIMITS": "off"}
        if store == "postgres":
            cluster.postgres = stack.enter_context(Postgres())
            cluster.redis = stack.enter_context(Redis())
            env |= shared_stores(cluster.postgres, cluster.redis)
        for _ in range(2 if cluster.postgres else 1):
            to_database, own_env = None, dict(env)
            if cluster.postgres:
                port = cluster.postgres.port
                to_database = await stack.enter_async_context(SilentLink(port))
                url = env["DATABASE_URL"].replace(f":{port}/", f":{to_database.port}/")
                own_env["DATABASE_URL"] = url
            server = ControlledServer(own_env, **config)
            # In threads, because the server reaches its database through this event loop.
            await asyncio.to_thread(server.start)
            stack.push_async_callback(asyncio.to_thread, server.__exit__)
            from_players = await stack.enter_async_context(SilentLink(server.port))
            cluster.nodes.append(Node(server, from_players, to_database))
        yield cluster
