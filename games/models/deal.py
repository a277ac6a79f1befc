from itertools import compress
from statistics import fmean

from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import override, pgettext

from frontend.formats import local_date
from games.engine.difficulty import difficulty
from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.models.codes import CODE_LENGTH, new_code
from games.models.fields import CreatedAtField
from games.models.social.tournament import Tournament


class Deal(models.Model):
    """A variant and a seed. The dealt order is stored too, so that it can never change."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    variant = models.CharField(max_length=32)
    sealed = models.BooleanField()
    seed = models.CharField(max_length=64)  # Decimal digits: seeds outgrow 64-bit columns.
    cards = models.TextField()
    day = models.DateField(null=True, blank=True, help_text="The UTC day of a daily deal.")
    effort = models.PositiveBigIntegerField(
        null=True, blank=True, help_text="Positions that the solver searched to win it."
    )
    grade = models.CharField(
        max_length=8, blank=True, default="", db_default="", help_text="By the coach."
    )
    level_scores = models.JSONField(
        null=True, blank=True, help_text="A list of results for each of the coach's levels."
    )
    level_moves = models.JSONField(
        null=True, blank=True, help_text="The moves of those results, if the game ranks by moves."
    )
    tournament = models.ForeignKey(
        Tournament, models.PROTECT, null=True, editable=False, related_name="deals", db_index=False
    )
    place = models.PositiveSmallIntegerField(
        null=True, editable=False, help_text="In its tournament, from 1."
    )
    created_at = CreatedAtField()

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=("variant", "seed"),
                condition=models.Q(sealed=False),
                name="one_deal_per_number",
            ),
            models.UniqueConstraint(fields=("variant", "day"), name="one_daily_per_day"),
            models.UniqueConstraint(
                fields=("tournament", "place"),
                condition=models.Q(tournament__isnull=False),
                name="one_deal_per_place",
            ),
        )

    def __str__(self) -> str:
        with override("en"):
            return self.title

    def get_absolute_url(self) -> str:
        return f"/deal/{self.code}"

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def number(self) -> str | None:
        return None if self.sealed else self.seed

    @property
    def is_in_tournament(self) -> bool:
        """Whether it belongs to a tournament that has not finished."""
        return self.tournament is not None and not self.tournament.is_finished

    @property
    def is_winnable(self) -> bool:
        """False means only that it was not checked."""
        return self.effort is not None

    @property
    def difficulty(self) -> str:
        return "" if self.effort is None else self.grade or difficulty(self.effort)

    @property
    def par(self) -> int | None:
        """The mean score of the coach's three best levels, once they have played the deal."""
        return self.level_scores and round(fmean(map(fmean, self.level_scores[-3:])))

    @property
    def moves_of_wins(self) -> list[int | None]:
        """Each level's mean length of a win. It is empty unless the game ranks by moves."""
        means: list[int | None] = []
        for scores, moves in zip(self.level_scores or (), self.level_moves or (), strict=False):
            wins = list(compress(moves, (each == self.rules.goal for each in scores)))
            means.append(round(fmean(wins)) if wins else None)
        return means

    @property
    def par_moves(self) -> int | None:
        """The mean length of the three best levels' wins."""
        wins = [moves for moves in self.moves_of_wins[-3:] if moves]
        return round(fmean(wins)) if wins else None

    @property
    def label(self) -> str:
        """In the reader's language, as `title` is."""
        if self.day:
            return _("daily deal %(day)s") % {"day": local_date(self.day, "numeric")}
        if self.sealed:
            return _("deal %(code)s") % {"code": self.code[:4].upper()}
        return _("deal #%(number)s") % {"number": self.seed}

    @property
    def title(self) -> str:
        # Translators: As in "Penta deal #7".
        pattern = pgettext("title of a deal", "%(game)s %(deal)s")
        return pattern % {"game": self.rules.title, "deal": self.label}

    def opening(self) -> Position:
        return Position.deal(self.rules, self.cards.split())
