from typing import Any

from django.core.management.commands import migrate

from games.operations import locks


class Command(migrate.Command):
    """Django's own, but servers that start together take turns. The later find nothing to do."""

    def handle(self, *args: Any, **options: Any) -> None:
        with locks.held(locks.Job.MIGRATE):
            super().handle(*args, **options)
