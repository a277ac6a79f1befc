"""A player's record, read from their own games alone."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from django.core.paginator import Page

from games.common import periods
from games.common.paging import nearest_page
from games.daily import streaks
from games.daily.streaks import Streak
from games.engine.variants import VARIANTS, Variant
from games.fair_play import access
from games.models import Game, Player, PlayerRating, Rating, Tally
from games.records import open_days

HISTORY_SHOWN = 20
_BAR_WIDTH = 13  # One run from Ace to King.


class Bar(NamedTuple):
    low: int
    high: int
    games: int
    height: int  # As a percentage of the tallest.

    @property
    def gap(self) -> int:
        return 100 - self.height


class Record(NamedTuple):
    """Every finished game of one variant, clean or not."""

    variant: Variant
    games: int
    wins: int
    best_score: int
    mean_score: float
    win_streak: Streak
    daily_streak: Streak
    histogram: list[Bar]  # The last bar holds the wins.
    tally: Tally | None
    rating: Rating | None
    player_rating: PlayerRating | None

    @property
    def win_rate(self) -> float:
        """As a percentage."""
        return round(100 * self.wins / self.games, 1)


class Profile(NamedTuple):
    records: list[Record]  # Of the variants played.
    history: list[Game]  # One page, latest first.
    games: int
    page: "Page[int]"


def profile(player: Player, page: int = 1, today: date | None = None) -> Profile:
    """Without the player's own day, a streak stands while it does anywhere on earth."""
    games = (
        Game.objects.results()
        .filter(access.PUBLIC_RESULTS, player=player)
        .order_by("-moved_at", "-pk")
    )
    results = list(games.values_list("pk", "deal__variant", "score"))
    days = streaks.days_played(player.pk)
    tallies = {each.variant: each for each in player.tallies.filter(period=periods.ALL_TIME)}
    ratings = {each.variant: each for each in player.ratings.all()}
    player_ratings = {each.variant: each for each in player.player_ratings.all()}

    def record(variant: Variant, scores: Sequence[int]) -> Record:
        return Record(
            variant,
            games=len(scores),
            wins=scores.count(variant.card_count),
            best_score=max(scores),
            mean_score=round(sum(scores) / len(scores), 1),
            win_streak=streaks.of_wins(score == variant.card_count for score in scores),
            daily_streak=streaks.of_days(days[variant.id], today or open_days.oldest()),
            histogram=histogram(variant, scores),
            tally=tallies.get(variant.id),
            rating=ratings.get(variant.id),
            player_rating=player_ratings.get(variant.id),
        )

    records = [
        record(variant, scores)
        for variant in VARIANTS.values()
        if (scores := [score for _, of, score in reversed(results) if of == variant.id])
    ]
    shown = nearest_page(page, len(results), HISTORY_SHOWN)
    history = Game.objects.filter(pk__in=[results[index][0] for index in shown])
    history = history.select_related("deal").order_by("-moved_at", "-pk")
    return Profile(records, list(history), len(results), shown)


def histogram(variant: Variant, scores: Sequence[int]) -> list[Bar]:
    counts = Counter(score - score % _BAR_WIDTH for score in scores)
    tallest, cards = max(counts.values()), variant.card_count
    return [
        # Rounded up, so that one game among thousands still shows.
        Bar(low, min(low + _BAR_WIDTH - 1, cards), counts[low], -(-100 * counts[low] // tallest))
        for low in range(0, cards + 1, _BAR_WIDTH)
    ]
