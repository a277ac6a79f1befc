"""Attempts at puzzles, and ratings. The puzzles themselves are in a file, and known by a code."""

from django.db import models

from games.models.codes import CODE_LENGTH
from games.models.fields import CreatedAtField
from games.models.player import Player


class PuzzleAttempt(models.Model):
    """A player's first attempt at a puzzle. Later ones are practice, and are not stored."""

    class Status(models.TextChoices):
        OPEN = "open"
        SOLVED = "solved"
        FAILED = "failed"

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="puzzle_attempts", db_index=False
    )
    puzzle = models.CharField(max_length=CODE_LENGTH)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    moves = models.TextField(blank=True, help_text="Separated by spaces.")
    rating_change = models.IntegerField(null=True, blank=True)
    created_at = CreatedAtField()
    settled_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("player", "puzzle"), name="one_attempt_at_a_puzzle"),
        )

    def __str__(self) -> str:
        return f"{self.player} at puzzle {self.puzzle}"

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN


class RatedByPuzzles(models.Model):
    mu = models.FloatField()
    sigma = models.FloatField()
    attempts = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True


class PlayerPuzzleRating(RatedByPuzzles):
    """A player's strength at puzzles."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.player} at puzzles"


class PuzzleRating(RatedByPuzzles):
    """A puzzle's difficulty. It has no row until an attempt at it is settled."""

    puzzle = models.CharField(max_length=CODE_LENGTH, unique=True)

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}"
