"""The one gate to what the solver knows. It sees the stock, so its help counts as a look.

It says nothing about a deal on which others still compete, whoever asks. Anyone can come back as a
new guest, so what one player has been told, every player may know.
"""

from datetime import datetime

from django.utils.translation import gettext as _

from games.common.errors import RefusalError
from games.engine.game import Status
from games.engine.variants import Variant
from games.fair_play import clean, contest_rules
from games.fair_play.access import Access
from games.models import Deal, Game, Race
from games.records import open_days


def require(record: Game, player_id: int, *, keep_clean: bool = False) -> Access:
    """For a player who may see the game. Raises if they may not have help on its deal."""
    require_no_contest(record.deal)
    if keep_clean and clean.clean_games_in_play(player_id, record.deal).exists():
        raise RefusalError("clean", _cost_of_help(record.deal.rules))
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
        raise RefusalError("forbidden", _(contest_rules.NO_HELP))
    if deal.is_in_tournament:
        raise RefusalError("forbidden", _(contest_rules.NO_HELP_YET))
    if moment := opens_at(deal):
        message = (
            _("Others are still playing this daily. Hints and the analysis open in %(wait)s")
            if deal.rules.is_open
            else _("Others are still playing this daily. The solver opens in %(wait)s")
        )
        raise RefusalError("forbidden", message % {"wait": open_days.time_until(moment)})


def _cost_of_help(rules: Variant) -> str:
    if rules.is_open:
        return _("The solver’s help makes this game practice")
    if rules.face_down_count:
        return _("The solver sees the hidden cards, so its help makes this game practice")
    return _("The solver sees the stock, so its help makes this game practice")


def _is_raced(deal: Deal) -> bool:
    return Race.objects.filter(deal=deal).exclude(status=Race.Status.FINISHED).exists()
