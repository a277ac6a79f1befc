"""The real site, started as a user starts it."""

import json
import os
import pickle
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

from tests.support.clock import Clock
from tests.support.processes.process import Process
from tests.support.site_data import SiteData

ROOT = Path(__file__).parents[3]
SOLITAIRE = (sys.executable, "-m", "solitaire_site.cli")
NO_WORKER = {"SOLITAIRE_WORKERS": "0"}
NO_SWEEP = 3600  # With this as its `sweep`, a server hears of changes only through Redis.
# Below the end of SQLite's write-ahead log after a few moves, and far above the server's own log.
_FULL_AT_BYTES = 64 * 1024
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
    "SOLITAIRE_SUSPECT_PLAY",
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
        "SOLITAIRE_SUSPECT_PLAY": "off",  # Tests replay the solver's wins at full speed.
        **(extra or {}),
    }


@cache
def compile_the_searches() -> None:
    """Once, or the worker of each short-lived server would start on them and never finish."""
    for module in ("games.solver.solve", "games.coach.learned.searching"):
        warm_up = f"from {module} import warm_up; warm_up()"
        subprocess.run([sys.executable, "-c", warm_up], cwd=ROOT, check=True)


@cache
def _new_sites_data() -> tempfile.TemporaryDirectory[str]:
    """Migrating and compressing take most of a first start, so later servers copy the result."""
    folder = tempfile.TemporaryDirectory(prefix="solitaire-new-site-")
    with Server(NO_WORKER | {"SOLITAIRE_DATA_DIR": folder.name, "SECRET_KEY": "not stored"}):
        return folder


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
        is_this_checkout = self.env["PYTHONPATH"] == str(ROOT)
        self._may_copy_data = is_this_checkout and "SOLITAIRE_DATA_DIR" not in (env or {})

    @property
    def data(self) -> SiteData:
        return SiteData(self.env.get("DATABASE_URL") or self.data_dir / "solitaire.sqlite3")

    def start(self) -> Self:
        if self.env.get("SOLITAIRE_WORKERS") != "0":
            compile_the_searches()
        if self._may_copy_data and not self.data_dir.exists():
            unused = shutil.ignore_patterns("*.sqlite3*") if "DATABASE_URL" in self.env else None
            shutil.copytree(_new_sites_data().name, self.data_dir, ignore=unused)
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

    def can_fill_disk(self) -> bool:
        """SQLite's log starts again after a restart, and must grow past the limit first."""
        log = self.data_dir / "solitaire.sqlite3-wal"
        return log.exists() and log.stat().st_size > _FULL_AT_BYTES

    def fill_disk(self) -> None:
        """A limit on the size of its files makes the kernel refuse SQLite's writes."""
        assert self.can_fill_disk(), "make more moves first"
        self._limit_files(_FULL_AT_BYTES)

    def free_disk(self) -> None:
        self._limit_files(resource.RLIM_INFINITY)

    def _limit_files(self, size: int) -> None:
        assert self.pid
        resource.prlimit(self.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


class ControlledServer(Server):
    """The keyword arguments are fields of the runtime's `Config`. It has no solver worker."""

    def __init__(self, env: Mapping[str, str] | None = None, **config: float) -> None:
        super().__init__(NO_WORKER | dict(env or {}))
        (self.folder / "config.json").write_text(json.dumps(config))
        self.set_clock(Clock())

    def command(self) -> list[str]:
        return [sys.executable, "-m", "tests.support.processes.launcher", str(self.port)]

    def set_clock(self, clock: Clock) -> None:
        (self.folder / "next").write_bytes(pickle.dumps(clock))
        (self.folder / "next").replace(self.folder / "clock")

    def hold(self, what: Literal["commit", "page"]) -> None:
        """Until `release`, every commit of a move waits, or every request for /held."""
        (self.folder / f"{what}.hold").touch()

    def lose_next_commit(self) -> None:
        """The next batch of moves is answered, and not stored."""
        (self.folder / "lose").touch()

    def is_holding(self, what: str) -> bool:
        return (self.folder / f"{what}.reached").exists()

    def release(self, what: str) -> None:
        (self.folder / f"{what}.hold").unlink()


class Worker(Process):
    """`solitaire worker`, by itself."""

    def __init__(self, env: Mapping[str, str], arguments: Sequence[str] = ("worker",)) -> None:
        super().__init__()
        self.env = site_environment(self.folder / "data", env)
        self._arguments = arguments
        compile_the_searches()

    def command(self) -> list[str]:
        return [*SOLITAIRE, *self._arguments]

    def options(self) -> dict[str, Any]:
        return {**super().options(), "env": self.env}

    def is_ready(self) -> bool:
        return "The solver is ready" in self.log
