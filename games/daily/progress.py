"""Where a visitor stands with one day's daily deals."""

from datetime import date
from typing import NamedTuple

from games.common import periods
from games.daily import streaks
from games.daily.streaks import Streak
from games.engine.game import Status
from games.engine.variants import VARIANTS, Variant
from games.models import Game
from games.rankings.leaderboards import RESULT_ORDER


class Progress(NamedTuple):
    variant: Variant
    result: Game | None  # The clean one, or else the best.
    unfinished: Game | None
    days: set[date]  # Every day that counts towards a streak.
    streak: Streak


def progress_on(day: date, player_id: int | None) -> list[Progress]:
    """One for each variant. Stores nothing."""
    games: list[Game] = []
    if player_id is not None:
        mine = Game.objects.filter(player=player_id, deal__variant__in=VARIANTS, deal__day=day)
        games = list(mine.select_related("deal").order_by("-is_clean", *RESULT_ORDER))
    days, today = streaks.days_played(player_id), periods.today()

    def progress(variant: Variant) -> Progress:
        own = [game for game in games if game.deal.variant == variant.id]
        return Progress(
            variant,
            next((game for game in own if game.status != Status.PLAYING and game.moves), None),
            next((game for game in own if game.status == Status.PLAYING), None),
            days[variant.id],
            streaks.of_days(days[variant.id], today),
        )

    return [progress(variant) for variant in VARIANTS.values()]
