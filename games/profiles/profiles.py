"""A player's record, read from their own games alone."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from math import ceil
from statistics import fmean
from typing import NamedTuple

from django.core.paginator import Page
from django.utils.translation import pgettext

from games.common import periods
from games.common.paging import nearest_page
from games.daily import streaks
from games.daily.streaks import Streak
from games.engine.difficulty import HARD, NAMES, difficulty
from games.engine.variants import VARIANTS, Variant
from games.fair_play import access
from games.models import Game, Player, PlayerRating, Rating, Suspicion, Tally
from games.profiles import milestones, rating_graph
from games.profiles.milestones import Milestone
from games.records import open_days

HISTORY_SHOWN = 20
_RUN, _MOST_BARS = 13, 12
_BARS_WITHOUT_RUNS = 7
_HARD = NAMES[NAMES.index(HARD) :]
_DIFFICULTIES = (*NAMES, "")


class Bar(NamedTuple):
    low: int
    high: int
    games: int
    height: int  # As a percentage of the tallest.

    @property
    def gap(self) -> int:
        return 100 - self.height


class Result(NamedTuple):
    game_id: int
    variant: str
    score: int
    moves: int
    is_clean: bool
    grade: str
    effort: int | None

    @property
    def difficulty(self) -> str:
        """As `Deal.difficulty`."""
        return "" if self.effort is None else self.grade or difficulty(self.effort)


class AtDifficulty(NamedTuple):
    name: str  # Empty for plain shuffles.
    games: int
    wins: int
    mean_score: float

    @property
    def title(self) -> str:
        titles = (
            pgettext("difficulty", "Easy"),
            pgettext("difficulty", "Moderate"),
            pgettext("difficulty", "Hard"),
            pgettext("difficulty", "Very hard"),
            pgettext("difficulty", "Any deal"),
        )
        return titles[_DIFFICULTIES.index(self.name)]


class Record(NamedTuple):
    """Every finished game of one variant, clean or not."""

    variant: Variant
    games: int
    wins: int
    best_score: int
    fewest_moves: int | None  # Of a win, in a game that ranks by moves.
    mean_score: float
    win_streak: Streak
    daily_streak: Streak
    histogram: list[Bar]  # The last bar holds the wins.
    tally: Tally | None
    rating: Rating | None
    player_rating: PlayerRating | None
    graph: rating_graph.Graph | None
    by_difficulty: list[AtDifficulty]

    @property
    def win_rate(self) -> float:
        """As a percentage."""
        return round(100 * self.wins / self.games, 1)


class Profile(NamedTuple):
    records: list[Record]  # Of the variants played: the main ones, then the most played.
    history: list[Game]  # One page, latest first.
    games: int
    page: "Page[int]"
    milestones: list[Milestone]

    @property
    def wins(self) -> int:
        return sum(record.wins for record in self.records)


def profile(player: Player, page: int = 1, today: date | None = None) -> Profile:
    """Without the player's own day, a streak stands while it does anywhere on earth."""
    games = (
        Game.objects.results()
        .filter(access.PUBLIC_RESULTS, player=player)
        .order_by("-moved_at", "-pk")
    )
    rows = games.values_list(
        "pk", "deal__variant", "score", "moves", "is_clean", "deal__grade", "deal__effort"
    )
    results = [Result(*row) for row in rows]
    days = streaks.days_played(player.pk)
    tallies = {each.variant: each for each in player.tallies.filter(period=periods.ALL_TIME)}
    ratings = {each.variant: each for each in player.ratings.all()}
    player_ratings = {each.variant: each for each in player.player_ratings.all()}

    def record(variant: Variant, played: Sequence[Result]) -> Record:
        scores = [each.score for each in played]
        wins = [each.moves for each in played if each.score == variant.goal]
        return Record(
            variant,
            games=len(scores),
            wins=len(wins),
            best_score=max(scores),
            fewest_moves=min(wins) if wins and variant.ranks_by_moves else None,
            mean_score=round(sum(scores) / len(scores), 1),
            win_streak=streaks.of_wins(score == variant.goal for score in scores),
            daily_streak=streaks.of_days(days[variant.id], today or open_days.oldest()),
            histogram=histogram(variant, scores),
            tally=tallies.get(variant.id),
            rating=ratings.get(variant.id),
            player_rating=player_ratings.get(variant.id),
            graph=rating_graph.of(player, variant) if variant.id in player_ratings else None,
            by_difficulty=by_difficulty(variant, played),
        )

    records = [
        record(variant, played)
        for variant in VARIANTS.values()
        if (played := [each for each in reversed(results) if each.variant == variant.id])
    ]
    records.sort(key=lambda each: (0, 0) if each.variant.is_main else (1, -each.games))
    shown = nearest_page(page, len(results), HISTORY_SHOWN)
    history = Game.objects.filter(pk__in=[results[index].game_id for index in shown])
    history = history.select_related("deal").order_by("-moved_at", "-pk")
    earned = milestones.of(player, _counts(player, results, records))
    return Profile(records, list(history), len(results), shown, earned)


def _counts(player: Player, results: list[Result], records: list[Record]) -> dict[str, int]:
    """For milestones, a win must be clean, and not held back as suspect play."""
    held = set(
        Suspicion.objects.waiting().filter(game__player=player).values_list("game", flat=True)
    )
    sizes = {record.variant.id: record.variant.goal for record in records}
    won = (each for each in results if each.score == sizes.get(each.variant))
    wins = [each for each in won if each.is_clean and each.game_id not in held]
    return {
        "games": len(results),
        "wins": len(wins),
        "hard_wins": sum(each.difficulty in _HARD for each in wins),
        "daily_streak": max((record.daily_streak.best for record in records), default=0),
    }


def by_difficulty(variant: Variant, played: Sequence[Result]) -> list[AtDifficulty]:
    scores: dict[str, list[int]] = {name: [] for name in _DIFFICULTIES}
    for result in played:
        scores[result.difficulty].append(result.score)
    return [
        AtDifficulty(name, len(each), each.count(variant.goal), round(fmean(each), 1))
        for name, each in scores.items()
        if each
    ]


def histogram(variant: Variant, scores: Sequence[int]) -> list[Bar]:
    goal, width = variant.goal, _bar_width(variant.goal)
    counts = Counter(score if score == goal else score - score % width for score in scores)
    tallest = max(counts.values())
    spans = [(low, min(low + width, goal) - 1) for low in range(0, goal, width)]
    return [
        # Rounded up, so that one game among thousands still shows.
        Bar(low, high, counts[low], ceil(100 * counts[low] / tallest))
        for low, high in (*spans, (goal, goal))
    ]


def _bar_width(goal: int) -> int:
    """Whole runs from Ace to King, where the goal is made of those."""
    if goal % _RUN:
        return ceil(goal / _BARS_WITHOUT_RUNS)
    return _RUN * ceil(goal / _RUN / _MOST_BARS)
