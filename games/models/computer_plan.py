from django.db import models

from games.models.game import Game


class ComputerPlan(models.Model):
    """A computer rival's moves, made and to come. They reveal the stock, so nothing may show them.

    It is changed only under its row lock, and is deleted when its game or its race ends.
    """

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    steps = models.JSONField(default=list, help_text="Each action, with the seconds before it.")
    is_complete = models.BooleanField(default=False, help_text="The steps reach the game's end.")
    asked_at = models.DateTimeField(null=True, blank=True, help_text="When a job was last queued.")
    due_at = models.DateTimeField(
        null=True, blank=True, help_text="When the next step is made. Null until it is planned."
    )

    def __str__(self) -> str:
        return f"The plan for {self.game}"
