"""The one gate to what the solver knows. It sees the stock, so its help counts as a look.

It says nothing about a deal on which others still compete, whoever asks. Anyone can come back as a
new guest, so what one player has been told, every player may know.
"""

from datetime import datetime

from games.common.errors import RefusalError
from games.engine.game import Status
from games.fair_play import clean, contest_rules
from games.fair_play.access import Access
from games.models import Deal, Game, Race
from games.records import open_days


def require(record: Game, player_id: int, *, keep_clean: bool = False) -> Access:
    """For a player who may see the game. Raises if they may not have help on its deal."""
    require_no_contest(record.deal)
    if keep_clean and clean.clean_games_in_play(player_id, record.deal).exists():
        rules = record.deal.rules
        hidden = "the hidden cards" if rules.face_down_count else "the stock"
        whose = "The solver’s" if rules.is_open else f"The solver sees {hidden}, so its"
        raise RefusalError("clean", f"{whose} help makes this game practice")
    return Access.SOLVER


def record_help(record: Game, player_id: int) -> None:
    """Call this before showing anything that the solver found."""
    deal = record.deal
    # Most hints follow another, and then there is nothing to write.
    if not clean.has_looked(player_id, deal) or clean.clean_games_in_play(player_id, deal).exists():
        clean.give_up(player_id, deal)


def opens_at(deal: Deal) -> datetime | None:
    """When help on a daily will begin. None if it has, or for another deal. It makes no query."""
    return open_days.open_until(deal)


def offers_review(record: Game) -> bool:
    """Whether an ended game's replay has a Review button. On a daily it may say when to return."""
    return record.status != Status.WON and not _is_raced(record.deal)


def require_no_contest(deal: Deal) -> None:
    if _is_raced(deal):
        raise RefusalError("forbidden", contest_rules.NO_HELP)
    if deal.is_in_tournament:
        raise RefusalError("forbidden", contest_rules.NO_HELP_YET)
    if moment := opens_at(deal):
        wait = open_days.time_until(moment)
        what = "Hints and the analysis open" if deal.rules.is_open else "The solver opens"
        raise RefusalError("forbidden", f"Others are still playing this daily. {what} in {wait}")


def _is_raced(deal: Deal) -> bool:
    return Race.objects.filter(deal=deal).exclude(status=Race.Status.FINISHED).exists()
