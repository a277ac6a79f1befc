"""Copies a site from SQLite into PostgreSQL, table by table, in one transaction.

Django's dumpdata would round times to milliseconds, so that games no longer equal their replays,
and loaddata would give the ids of deleted guests out again, to be claimed by their old cookies.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.db import connection, transaction
from django.db.backends.utils import CursorWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from games.operations.errors import OperationError

# Migrating fills these. The source's rows replace the last two, as others refer to their ids.
_BOOKKEEPING = ("django_migrations", "auth_permission", "django_content_type")


def import_from(path: Path) -> dict[str, int]:
    """Returns how many rows each table got. Changes nothing in the source."""
    if connection.vendor != "postgresql":
        raise OperationError("Set DATABASE_URL to the PostgreSQL database that is to take the site")
    if not path.is_file():
        raise OperationError(f"There is no file {path}")
    _require_empty_target()
    with closing(sqlite3.connect(path, timeout=1)) as source:
        _claim(source, path)
        call_command("migrate", interactive=False, verbosity=0)
        models = apps.get_models(include_auto_created=True)
        tables = ", ".join(_quoted(model._meta.db_table) for model in models)
        # Django's foreign keys are checked at the commit, so the tables may come in any order.
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {tables}")
            _require_empty_target()
            cursor.execute(f"TRUNCATE {tables}")
            counts = {model._meta.db_table: _copy(model, source, cursor) for model in models}
            _copy_sequences(source, cursor, list(counts))
            cursor.execute(f"ANALYZE {tables}")
    return counts


def _require_empty_target() -> None:
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT 1 FROM {_quoted(table)} LIMIT 1")
            if cursor.fetchone() and table not in _BOOKKEEPING:
                raise OperationError(f"The PostgreSQL database is not empty: {table} has rows")


def _claim(source: sqlite3.Connection, path: Path) -> None:
    """Takes the file from everyone else: a move made there after this would be left behind."""
    try:
        source.execute("PRAGMA locking_mode=EXCLUSIVE")
        source.execute("BEGIN EXCLUSIVE")
        applied = set(source.execute("SELECT app, name FROM django_migrations"))
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise OperationError(f"{path} is in use. Stop its server first") from None
        raise OperationError(f"{path} is not this site's database: {error}") from None
    if applied != set(MigrationLoader(None).disk_migrations):
        raise OperationError(
            f"{path} is from another version. Run `solitaire manage migrate` on it first, "
            "without DATABASE_URL"
        )


def _copy(model: type[Model], source: sqlite3.Connection, cursor: CursorWrapper) -> int:
    """PostgreSQL reads SQLite's forms as they are: 0 and 1, JSON as text, and times in UTC."""
    table = _quoted(model._meta.db_table)
    columns = ", ".join(_quoted(str(field.column)) for field in model._meta.concrete_fields)
    with connection.wrap_database_errors, cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as to:
        for row in source.execute(f"SELECT {columns} FROM {table}"):
            to.write_row(row)
    return int(cursor.rowcount)


def _copy_sequences(source: sqlite3.Connection, cursor: CursorWrapper, tables: list[str]) -> None:
    for table, last in source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
        if table in tables:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])


def _quoted(name: str) -> str:
    return connection.ops.quote_name(name)
