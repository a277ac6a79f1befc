from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from games.management.base import OperationCommand
from games.operations import sqlite_import


class Command(OperationCommand):
    help = "Copy a stopped site's SQLite file into the empty PostgreSQL database at DATABASE_URL."

    def add_arguments(self, parser: CommandParser) -> None:
        default = settings.DATA_DIR / "solitaire.sqlite3"
        parser.add_argument(
            "file", type=Path, nargs="?", default=default, help="default: %(default)s"
        )

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        for table, rows in sqlite_import.import_from(file).items():
            self.stdout.write(f"{table}: {rows}")
        self.stdout.write("Imported. Keep the same secret key, or every guest is a new visitor.")
