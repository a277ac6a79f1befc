from typing import Any

from django.db import models

from games.models.game import Game

MAX_COMMAND_ID_LENGTH = 64


class Event(models.Model):
    """One accepted command. The log is append-only: an undo is an event too."""

    # The unique constraints below already index the game.
    game = models.ForeignKey(Game, models.CASCADE, related_name="events", db_index=False)
    version = models.PositiveIntegerField(help_text="The game's version after this event.")
    command_id = models.CharField(max_length=MAX_COMMAND_ID_LENGTH)
    action = models.CharField(max_length=16)
    auto = models.BooleanField(default=False, help_text="Undone together with the move before.")
    at = models.DateTimeField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("game", "version"), name="one_event_per_version"),
            models.UniqueConstraint(fields=("game", "command_id"), name="one_event_per_command"),
        )

    def __str__(self) -> str:
        return f"{self.version}. {self.action}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("The move log is append-only")
        super().save(*args, **kwargs)
