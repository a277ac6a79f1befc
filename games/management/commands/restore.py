from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from games.management.base import OperationCommand
from games.operations import backups


class Command(OperationCommand):
    help = "Fill a new database from a folder that `backup` made."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        has_key = backups.restore(folder)
        self.stdout.write(f"Restored from {folder}.")
        if not has_key:
            self.stdout.write("Set SECRET_KEY as it was then, or every guest is a new visitor.")
