"""A backup is a folder with the database and, if the site generated it, the secret key.

Without the key every cookie is void, and a guest is only a cookie.
"""

import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection
from psycopg.conninfo import make_conninfo

from games.models import Game
from games.operations.errors import OperationError

_FILES = {"sqlite": "solitaire.sqlite3", "postgresql": "postgres.dump"}
_KEY = "secret-key"


def back_up(folder: Path) -> bool:
    """Copies one moment, while play goes on. True if the backup holds the secret key."""
    if folder.exists():
        raise OperationError(f"{folder} exists already. Name a new folder")
    if Game._meta.db_table not in connection.introspection.table_names():
        raise OperationError("There is no site here. Check SOLITAIRE_DATA_DIR and DATABASE_URL")
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Renamed into place when whole, so that half a backup never passes for one.
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".unfinished-") as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir(mode=0o700)
        copy = draft / _FILES[connection.vendor]
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(copy)])
        else:
            _run("pg_dump", "--format=custom", f"--file={copy}")
        if has_key := _uses_generated_key():
            shutil.copy(settings.DATA_DIR / _KEY, draft)
        for path in draft.iterdir():
            with path.open("rb+") as file:
                os.fsync(file.fileno())
        draft.rename(folder)
    return has_key


def restore(folder: Path) -> bool:
    """Only into a database with no tables. True if the site now has the backup's secret key."""
    copy = folder / _FILES[connection.vendor]
    if not copy.is_file():
        raise OperationError(
            f"{folder} is not a backup of {connection.display_name}: no {copy.name}"
        )
    if connection.introspection.table_names():
        raise OperationError(
            "The database is not empty. Restore into a new data folder or database"
        )
    key = (folder / _KEY).read_text().strip() if (folder / _KEY).exists() else None
    if connection.vendor == "sqlite":
        _restore_sqlite(copy)
    else:
        _run("pg_restore", "--single-transaction", "--no-owner", "--no-privileges", str(copy))
    if key and key != settings.SECRET_KEY and _uses_generated_key():
        kept = settings.DATA_DIR / _KEY
        shutil.copy(kept, kept.with_suffix(".replaced"))  # Another database may depend on it.
        kept.write_text(key)
        return True
    return key == settings.SECRET_KEY


def _restore_sqlite(copy: Path) -> None:
    address = f"{copy.resolve().as_uri()}?immutable=1"
    with closing(sqlite3.connect(address, uri=True)) as source:
        try:
            is_sound = source.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            source.execute("SELECT 1 FROM games_game LIMIT 1")
        except sqlite3.DatabaseError:
            is_sound = False
        if not is_sound:
            raise OperationError(f"{copy} is damaged")
        source.backup(connection.connection)


def _uses_generated_key() -> bool:
    kept = settings.DATA_DIR / _KEY
    return kept.exists() and kept.read_text().strip() == settings.SECRET_KEY


def _run(program: str, *arguments: str) -> None:
    if not shutil.which(program):
        raise OperationError(f"Install {program} (apt install postgresql-client)")
    config = connection.settings_dict
    address = {name.lower(): config[name] or None for name in ("HOST", "PORT", "USER")}
    options = {name: value for name, value in config["OPTIONS"].items() if name != "pool"}
    target = make_conninfo("", dbname=config["NAME"], **address | options)
    # Not among the arguments, which every user of the machine can read.
    password = {"PGPASSWORD": config["PASSWORD"]} if config["PASSWORD"] else {}
    command = [program, "--no-password", f"--dbname={target}", *arguments]
    done = subprocess.run(command, env=os.environ | password, capture_output=True, text=True)
    if done.returncode:
        raise OperationError(f"{program} failed: {done.stderr.strip()}")
