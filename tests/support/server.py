"""The real site, started as a user starts it."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self

from tests.support.process import Process

ROOT = Path(__file__).parents[2]
SOLITAIRE = (sys.executable, "-m", "solitaire_site.cli")
SITE_VARIABLES = (
    "ALLOWED_HOSTS",
    "CSRF_TRUSTED_ORIGINS",
    "DATABASE_URL",
    "EMAIL_FROM",
    "EMAIL_URL",
    "REDIS_URL",
    "SECRET_KEY",
    "SITE_URL",
    "SOLITAIRE_ACCESS_LOG",
    "SOLITAIRE_CLEAN_UP",
    "SOLITAIRE_DATA_DIR",
    "SOLITAIRE_DEBUG",
    "SOLITAIRE_HTTPS",
    "SOLITAIRE_METRICS_TOKEN",
    "SOLITAIRE_POOL_SIZE",
    "SOLITAIRE_PROXIES",
    "SOLITAIRE_RATE_LIMITS",
    "SOLITAIRE_WORKERS",
)


def site_environment(data_dir: Path, extra: Mapping[str, str] | None = None) -> dict[str, str]:
    """This process's environment, without anything that would configure the site."""
    dropped = (*SITE_VARIABLES, "DJANGO_SETTINGS_MODULE")
    kept = {name: value for name, value in os.environ.items() if name not in dropped}
    return {
        **kept,
        "PYTHONPATH": str(ROOT),
        "SOLITAIRE_DATA_DIR": str(data_dir),
        "SOLITAIRE_POOL_SIZE": "0",  # Deals are solved on demand: no search runs unasked.
        **(extra or {}),
    }


@cache
def compile_the_solver() -> None:
    """Once, or the worker of each short-lived server would start on it and never finish."""
    warm_up = "from games.solver.solve import warm_up; warm_up()"
    subprocess.run([sys.executable, "-c", warm_up], cwd=ROOT, check=True)


def patched_solitaire(patch: str) -> tuple[str, ...]:
    """A `program` that runs these Python statements on the site before it serves."""
    set_up = "import os, django\nos.environ['DJANGO_SETTINGS_MODULE'] = 'solitaire_site.settings'"
    serve = "from solitaire_site import cli\ncli.main()"
    return sys.executable, "-c", "\n".join((set_up, "django.setup()", patch, serve))


# Without its sweep of the database, a server hears of another's move only through Redis.
WITHOUT_SWEEP = patched_solitaire("from games.services import hall; hall.SWEEP_SECONDS = 3600")


class Server(Process):
    """Leaving its `with` block fails if it logged a traceback."""

    def __init__(
        self, env: Mapping[str, str] | None = None, program: Sequence[str] = SOLITAIRE
    ) -> None:
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data_dir = self.folder / "data"
        self.env = site_environment(self.data_dir, env)
        self._program = program

    def start(self) -> Self:
        if self.env.get("SOLITAIRE_WORKERS") != "0":
            compile_the_solver()
        return super().start()

    def command(self) -> list[str]:
        return [*self._program, "serve", "--port", str(self.port)]

    def options(self) -> dict[str, Any]:
        return {**super().options(), "env": self.env}

    def manage(self, *arguments: str) -> str:
        """Run a Django command on this server's database, and return what it printed."""
        done = self.try_manage(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def try_manage(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [*self._program, "manage", *arguments]
        return subprocess.run(command, capture_output=True, text=True, **self.options())

    def wait(self) -> int:
        """Wait for a server that has been sent a signal, and return its exit status."""
        assert self._child
        return self._child.wait(60)


class Worker(Process):
    """`solitaire worker`, by itself."""

    def __init__(self, env: Mapping[str, str], arguments: Sequence[str] = ("worker",)) -> None:
        super().__init__()
        self.env = site_environment(self.folder / "data", env)
        self._arguments = arguments
        compile_the_solver()

    def command(self) -> list[str]:
        return [*SOLITAIRE, *self._arguments]

    def options(self) -> dict[str, Any]:
        return {**super().options(), "env": self.env}

    def is_ready(self) -> bool:
        return "The solver is ready" in self.log
