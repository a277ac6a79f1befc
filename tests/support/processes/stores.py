"""Throwaway Redis and PostgreSQL servers."""

import os
import secrets
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg

from tests.support.processes.process import Process
from tests.support.processes.programs import find_postgres, find_redis

# PostgreSQL refuses to run as root.
_USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


class Redis(Process):
    def __init__(self) -> None:
        self._program = find_redis()
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self) -> list[str]:
        return [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Postgres(Process):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def __init__(self) -> None:
        self.programs = find_postgres()
        super().__init__()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        if _USER:
            shutil.chown(self.folder, _USER)
        initdb = [str(self.programs / "initdb"), "--username=postgres", "--auth=trust"]
        initdb += ["--encoding=UTF8", "--no-locale", "--no-sync", "data"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self.options())

    def command(self) -> list[str]:
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [str(self.programs / "postgres"), "-D", "data", *address]

    def options(self) -> dict[str, Any]:
        return {**super().options(), "user": _USER}

    def is_ready(self) -> bool:
        try:
            psycopg.connect(self.url, connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True

    def crash(self) -> None:
        """An immediate stop: no checkpoint, so the next start recovers from the write-ahead log."""
        self.stop(signal.SIGQUIT)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Connections stay open, and nothing is answered."""
        assert self.pid is not None
        others = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
        pids = [self.pid]
        try:
            with psycopg.connect(self.url, autocommit=True) as connection:
                self.send_signal(signal.SIGSTOP)  # First, so that no backend is added to the list.
                pids += [pid for (pid,) in connection.execute(others)]
            _signal_each(pids, signal.SIGSTOP)
            yield
        finally:
            _signal_each(pids, signal.SIGCONT)

    def new_database(self) -> str:
        """The URL of an empty database."""
        name = f"hall_{secrets.token_hex(4)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url.removesuffix('postgres')}{name}"


def _signal_each(pids: list[int], number: int) -> None:
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


def shared_stores(postgres: Postgres, redis: Redis) -> dict[str, str]:
    """The environment of servers that share one new database and a Redis."""
    return {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": redis.url,
        "SECRET_KEY": secrets.token_urlsafe(50),
    }
