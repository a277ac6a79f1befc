from copy import copy
from datetime import datetime, timedelta
from typing import Self

from django.db import models
from django.utils.translation import gettext as _

from games.common import context
from games.engine.game import Status
from games.models.codes import CODE_LENGTH, new_code
from games.models.deal import Deal
from games.models.fields import CreatedAtField
from games.models.look import Look
from games.models.player import Player
from games.models.race import Race
from games.models.social.tournament import Entrant

MAX_UPLOAD_KEY_LENGTH = 64


def abandoned_at() -> datetime:
    """When a game that begins now is rated as it stands, unless it has ended by then.

    A migration names this function, so it must stay here.
    """
    return context.now() + timedelta(days=1)


class GameQuerySet(models.QuerySet["Game"]):
    def begun(self) -> Self:
        """Games in which a move was ever made, even one since undone."""
        return self.exclude(version=0).exclude(version=1, status=Status.RESIGNED)

    def by_people(self) -> Self:
        """Leaves out the games of computer rivals."""
        return self.filter(computer=None)

    def results(self) -> Self:
        """Finished games that count: a game with no move, or a computer's, counts nowhere."""
        return self.by_people().exclude(status=Status.PLAYING).filter(moves__gt=0)

    def not_held_back(self) -> Self:
        """Without the games that are held back as suspect play."""
        is_cleared = models.Q(suspicion__cleared_at__isnull=False)
        return self.filter(models.Q(suspicion__isnull=True) | is_cleared)

    def with_looks(self) -> Self:
        """Sets `has_looked` on each game."""
        looks = Look.objects.filter(player=models.OuterRef("player"), deal=models.OuterRef("deal"))
        return self.annotate(has_looked=models.Exists(looks))


class Game(models.Model):
    """One player's attempt at a deal.

    The fields from `version` on summarise the move log, and are committed together with it.
    """

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    player = models.ForeignKey(Player, models.CASCADE, related_name="games")
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games", db_index=False)
    race = models.ForeignKey(Race, models.PROTECT, null=True, blank=True, related_name="games")
    entrant = models.ForeignKey(
        Entrant, models.SET_NULL, null=True, editable=False, related_name="games", db_index=False
    )
    created_at = CreatedAtField()
    is_watchable = models.BooleanField(default=False, help_text="Others may watch it live.")
    challenger = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    challenge = models.JSONField(null=True, blank=True, help_text="The result to beat.")
    rate_at = models.DateTimeField(
        null=True, blank=True, default=abandoned_at, help_text="When a worker is to rate it."
    )
    computer = models.PositiveSmallIntegerField(
        null=True, editable=False, help_text="A copy of its player's, which spares lists a join."
    )
    is_offline = models.BooleanField(
        default=False,
        db_default=False,
        help_text="Some of its moves were never timed.",
    )
    upload_key = models.CharField(  # noqa: DJ001
        max_length=MAX_UPLOAD_KEY_LENGTH,
        null=True,
        editable=False,
        help_text="Chosen by the device that played it offline.",
    )

    version = models.PositiveIntegerField(default=0)
    status = models.CharField(
        max_length=8,
        choices=[(status.value, status.value.capitalize()) for status in Status],
        default=Status.PLAYING.value,
    )
    score = models.PositiveSmallIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    milliseconds = models.PositiveBigIntegerField(default=0)
    scored_after = models.PositiveBigIntegerField(
        default=0, help_text="Milliseconds until the score was first reached."
    )
    is_clean = models.BooleanField(default=True)
    moved_at = models.DateTimeField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    has_looked = False  # Whether its player has a `Look` at its deal. Loaded by `with_looks`.

    class Meta:
        # Index nothing that a move changes: PostgreSQL would then rewrite every index on each move.
        indexes = (
            models.Index(fields=("deal", "player"), name="games_by_deal"),
            models.Index(
                fields=("rate_at", "id"),
                condition=models.Q(rate_at__isnull=False),
                name="games_to_rate",
            ),
            models.Index(
                fields=("id",), condition=models.Q(is_watchable=True), name="watchable_games"
            ),
        )
        constraints = (
            models.UniqueConstraint(
                fields=("entrant", "deal"),
                condition=models.Q(entrant__isnull=False),
                name="one_tournament_game_each",
            ),
            models.UniqueConstraint(
                fields=("upload_key",),
                condition=models.Q(upload_key__isnull=False),
                name="one_game_per_upload_key",
            ),
        )

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return f"/game/{self.code}"

    @property
    def seconds(self) -> float:
        return self.milliseconds / 1000

    @property
    def true_milliseconds(self) -> int | None:
        """For showing or comparing. An offline game's clock has missed some of its moves."""
        return None if self.is_offline else self.milliseconds

    @property
    def true_seconds(self) -> float | None:
        return None if self.is_offline else self.seconds

    @property
    def is_in_contest(self) -> bool:
        """Whether it counts in a race or a tournament."""
        return self.race_id is not None or self.entrant_id is not None

    @property
    def is_result(self) -> bool:
        return self.status != Status.PLAYING and self.moves > 0

    @property
    def challenger_name(self) -> str:
        return self.challenger.shown_name if self.challenger else _("A former player")


class KeptResult(models.Model):
    """A loss that an undo has reopened. It stays on its deal's leaderboard, and as a challenge.

    A game keeps its best clean loss and its best other one.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="kept_results", db_index=False)
    deal = models.ForeignKey(Deal, models.CASCADE, related_name="kept_results")
    version = models.PositiveIntegerField()
    score = models.PositiveSmallIntegerField()
    moves = models.PositiveIntegerField()
    milliseconds = models.PositiveBigIntegerField()
    is_clean = models.BooleanField()
    moved_at = models.DateTimeField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("game", "is_clean"), name="one_kept_result_each"),
        )

    def __str__(self) -> str:
        return f"{self.game} at version {self.version}"

    def as_game(self, game: Game) -> Game:
        """A copy of the game as it was then. It is for showing, and must not be saved."""
        then = copy(game)
        then.status = Status.LOST
        for name in ("version", "score", "moves", "milliseconds", "is_clean", "moved_at"):
            setattr(then, name, getattr(self, name))
        return then
