"""A daily result as text for a chat. It is made of totals, so it gives away no card."""

from datetime import date
from typing import NamedTuple

from games.common.errors import RefusalError
from games.daily import streaks
from games.engine.game import Status
from games.models import Game
from games.records import open_days

_SQUARES = 10


class DailyLine(NamedTuple):
    text: str
    streak: int


def daily_line(game: Game, origin: str, today: date) -> DailyLine:
    if game.deal.day is None:
        raise RefusalError("not_found", "This game is not on a daily deal")
    if not game.is_result:
        raise RefusalError("not_found", "This game has no result yet")
    days = streaks.days_played(game.player_id)[game.deal.variant]
    streak = streaks.of_days(days, today).current
    return DailyLine(line_text(game, streak, origin), streak)


def line_text(game: Game, streak: int, origin: str) -> str:
    deal = game.deal
    cards = deal.rules.goal
    filled = game.score * _SQUARES // cards  # Rounded down: only a win fills the bar.
    minutes, seconds = divmod(int(game.seconds), 60)
    facts = [f"{game.moves} move{'' if game.moves == 1 else 's'}", f"{minutes}:{seconds:02}"]
    facts.append("✦ ranked" if game.is_clean else "practice")
    if open_days.is_late(deal.day, game.moved_at):
        facts.append("late")
    if streak > 1 and open_days.open_until(deal):
        facts.append(f"🔥 {streak} days")
    bar = "🟩" * filled + "⬜" * (_SQUARES - filled)
    return "\n".join(
        (
            f"{deal.rules.name} daily, {deal.day}",
            f"{bar} {game.score}/{cards}{' 🏆' if game.status == Status.WON else ''}",
            " · ".join(facts),
            f"{origin}/daily/{deal.day}",
        )
    )
