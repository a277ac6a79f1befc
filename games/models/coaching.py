"""What the coach has worked out about a game. None of it depends on an unseen card."""

from django.db import models

from games.models.fields import CreatedAtField
from games.models.game import Game


class CoachResult(models.Model):
    """A game keeps only its latest result of each kind."""

    class Kind(models.TextChoices):
        HINT = "hint"
        ANALYSIS = "analysis"

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=10, choices=Kind)
    version = models.PositiveIntegerField(help_text="Of the game, when this was asked for.")
    answer = models.JSONField(null=True, blank=True, help_text="Null until a worker has answered.")
    created_at = CreatedAtField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("game", "kind"), name="one_coach_result_of_a_kind"),
        )

    def __str__(self) -> str:
        return f"The {self.kind} of {self.game}"
