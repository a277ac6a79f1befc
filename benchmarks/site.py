"""The site that the socket benchmarks run against."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Self

from tests.support.processes.server import ROOT, Server
from tests.support.processes.stores import Postgres, Redis, shared_stores

STORES = {"sqlite": "SQLite, in-process layer", "postgres": "PostgreSQL and Redis"}


class _CheckoutServer(Server):
    """Runs a checkout's own benchmark server, because checkouts may differ in layout."""

    def __init__(self, env: dict[str, str], checkout: Path) -> None:
        program = (sys.executable, "-m", "benchmarks.throughput_server")
        super().__init__(env | {"PYTHONPATH": str(checkout)}, program)
        self._checkout = checkout

    def options(self) -> dict[str, Any]:
        return {**super().options(), "cwd": self._checkout}

    def start(self) -> Self:
        # Each checkout has its own Numba cache. A worker that compiled would slow the first rounds.
        warm_up = "from games.solver.solve import warm_up; warm_up()"
        subprocess.run(
            [sys.executable, "-c", warm_up], cwd=self._checkout, env=self.env, check=True
        )
        return super().start()


@contextmanager
def benchmark_server(store: str, checkout: Path = ROOT) -> Iterator[Server]:
    """One Daphne with rate limits off, and a stock echo consumer at /ws/echo."""
    with ExitStack() as stack:
        env = {"SOLITAIRE_RATE_LIMITS": "off"}
        if store == "postgres":
            env |= shared_stores(stack.enter_context(Postgres()), stack.enter_context(Redis()))
        yield stack.enter_context(_CheckoutServer(env, checkout))
