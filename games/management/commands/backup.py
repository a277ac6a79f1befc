from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from games.management.base import OperationCommand
from games.operations import backups


class Command(OperationCommand):
    help = "Copy the database and the generated secret key to a new folder, while the site runs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        has_key = backups.back_up(folder)
        self.stdout.write(f"Backed up to {folder}.")
        if not has_key:
            self.stdout.write("SECRET_KEY is not in the backup. Keep it too: guests depend on it.")
