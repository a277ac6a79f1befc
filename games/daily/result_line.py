"""A daily result as text for a chat. It is made of totals, so it gives away no card."""

from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from frontend.formats import local_date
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
        raise RefusalError("not_found", _("This game is not on a daily deal"))
    if not game.is_result:
        raise RefusalError("not_found", _("This game has no result yet"))
    days = streaks.days_played(game.player_id)[game.deal.variant]
    streak = streaks.of_days(days, today).current
    return DailyLine(line_text(game, streak, origin), streak)


def line_text(game: Game, streak: int, origin: str) -> str:
    deal = game.deal
    cards = deal.rules.goal
    filled = game.score * _SQUARES // cards  # Rounded down: only a win fills the bar.
    minutes, seconds = divmod(int(game.seconds), 60)
    moves = ngettext("%(count)s move", "%(count)s moves", game.moves) % {"count": game.moves}
    kind = "✦ " + pgettext("result", "ranked") if game.is_clean else pgettext("result", "practice")
    facts = [moves, f"{minutes}:{seconds:02}", kind]
    if open_days.is_late(deal.day, game.moved_at):
        facts.append(pgettext("result", "late"))
    if streak > 1 and open_days.open_until(deal):
        facts.append(
            "🔥 " + ngettext("%(count)s day", "%(count)s days", streak) % {"count": streak}
        )
    bar = "🟩" * filled + "⬜" * (_SQUARES - filled)
    day = deal.day and local_date(deal.day, "numeric")
    return "\n".join(
        (
            _("%(game)s daily, %(day)s") % {"game": deal.rules.title, "day": day},
            f"{bar} {game.score}/{cards}{' 🏆' if game.status == Status.WON else ''}",
            " · ".join(facts),
            f"{origin}/daily/{deal.day}",
        )
    )
