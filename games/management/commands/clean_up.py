from typing import Any

from django.core.management import CommandError, CommandParser

from games.management.base import OperationCommand
from games.operations import clean_up, locks

_MOST_DAYS = 36_500


class Command(OperationCommand):
    help = "Remove guests who never moved, and old lobbies, deals, sessions and searches."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--dry-run", action="store_true", help="only count them")
        parser.add_argument(
            "--days",
            type=int,
            default=clean_up.IDLE_DAYS,
            help="how long a guest or a lobby must have been idle (default: %(default)s)",
        )

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        if not 1 <= days <= _MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {_MOST_DAYS}")
        with locks.held(locks.Job.CLEAN_UP):
            counts = clean_up.run(idle_days=days, dry_run=dry_run)
        self.stdout.write(f"{'Would remove' if dry_run else 'Removed'} {counts}")
