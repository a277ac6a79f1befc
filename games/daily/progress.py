"""Where a visitor stands with one day's daily deals."""

from datetime import date, timedelta
from typing import NamedTuple

from games.common.game_lists import daily_games
from games.daily import streaks
from games.daily.streaks import Streak
from games.engine.game import Status
from games.engine.variants import VARIANTS, Variant
from games.models import Game
from games.records import results


class Progress(NamedTuple):
    variant: Variant
    result: Game | None  # The clean one, or else the best.
    unfinished: Game | None
    left_over: Game | None  # Yesterday's game, if it is still in play.
    days: set[date]  # Every day that counts towards a streak.
    streak: Streak

    @property
    def is_followed(self) -> bool:
        """Whether the home page gives it a row of its own."""
        return bool(self.variant.is_main or self.result or self.unfinished or self.streak.current)


def progress_on(day: date, player_id: int | None, today: date) -> list[Progress]:
    """One for each game that has a daily. Stores nothing."""
    mine = Game.objects.filter(player=player_id, deal__variant__in=VARIANTS).select_related("deal")
    ended = sorted(results.of_games(mine.filter(deal__day=day)), key=lambda game: not game.is_clean)
    two_days = (day - timedelta(days=1), day)
    playing = list(mine.filter(deal__day__range=two_days, status=Status.PLAYING))
    unfinished = [game for game in playing if game.deal.day == day]
    left_over = [game for game in playing if game.deal.day != day and game.version]
    days = streaks.days_played(player_id)

    def progress(variant: Variant) -> Progress:
        def first(games: list[Game]) -> Game | None:
            return next((game for game in games if game.deal.variant == variant.id), None)

        return Progress(
            variant,
            first(ended),
            first(unfinished),
            first(left_over) if day == today else None,
            days[variant.id],
            streaks.of_days(days[variant.id], today),
        )

    return [progress(variant) for variant in daily_games()]
