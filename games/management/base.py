import sqlite3
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error

from games.operations.errors import OperationError


class OperationCommand(BaseCommand):
    """Says in one line why it failed, when the cause is not a bug."""

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (OperationError, OSError) as error:
            raise CommandError(error) from None
        except (Error, sqlite3.Error) as error:
            summary = str(error).partition("\n")[0]  # The rest may quote a row.
            raise CommandError(f"Cannot use the database: {summary}") from None
