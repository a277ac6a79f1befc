from typing import Any

from django.core.management import CommandError

from games.management.base import OperationCommand
from games.operations import verification


class Command(OperationCommand):
    help = "Replay every stored game, and report each whose stored result differs."

    def handle(self, *args: Any, **options: Any) -> None:
        checked = wrong = 0
        for code, faults in verification.verify_all():
            checked += 1
            wrong += bool(faults)
            for fault in faults:
                self.stdout.write(f"game {code}: {fault}")
        summary = f"Games replayed: {checked}. Mismatches: {wrong}."
        if wrong:
            raise CommandError(summary)
        self.stdout.write(summary)
