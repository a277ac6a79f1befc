"""Lets one process at a time do a job. A lock ends with its holder, so none is ever left behind."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from enum import IntEnum
from pathlib import Path

from django.db import Error, connection

NAMESPACE = 0x48414C4C  # "HALL": the first half of the key of every advisory lock.
_SQLITE_TIMEOUT_SECONDS = 24 * 3600


class Job(IntEnum):
    MIGRATE = 1
    CLEAN_UP = 2


def held(job: Job) -> AbstractContextManager[None]:
    """Waits for its turn."""
    if connection.vendor == "postgresql":
        return _advisory_lock(job)
    database = connection.settings_dict["NAME"]
    if not isinstance(database, Path):  # In memory, where no other process can reach it.
        return nullcontext()
    return _file_lock(database.with_name(f"{job.name.lower()}.lock"))


@contextmanager
def _advisory_lock(job: Job) -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s, %s)", [NAMESPACE, job.value])
    try:
        yield
    finally:
        with suppress(Error), connection.cursor() as cursor:  # A dead connection holds no lock.
            cursor.execute("SELECT pg_advisory_unlock(%s, %s)", [NAMESPACE, job.value])


@contextmanager
def _file_lock(path: Path) -> Iterator[None]:
    """An empty database is a file lock that works wherever SQLite does."""
    with connection.wrap_database_errors:
        lock = sqlite3.connect(path, timeout=_SQLITE_TIMEOUT_SECONDS)
    with closing(lock):
        with connection.wrap_database_errors:
            lock.execute("BEGIN EXCLUSIVE")
        yield
