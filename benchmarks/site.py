"""The site that the socket benchmarks run against."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from tests.support.processes.server import Server
from tests.support.processes.stores import Postgres, Redis, shared_stores

STORES = {"sqlite": "SQLite, in-process layer", "postgres": "PostgreSQL and Redis"}


@contextmanager
def benchmark_server(store: str) -> Iterator[Server]:
    """One Daphne with rate limits off, and a stock echo consumer at /ws/echo."""
    with ExitStack() as stack:
        env = {"SOLITAIRE_RATE_LIMITS": "off"}
        if store == "postgres":
            env |= shared_stores(stack.enter_context(Postgres()), stack.enter_context(Redis()))
        program = (sys.executable, "-m", "benchmarks.throughput_server")
        yield stack.enter_context(Server(env, program))
