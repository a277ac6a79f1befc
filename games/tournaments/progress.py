"""Opening and closing. As with a race, whoever reads a tournament does what is due.

Moves are refused from the closing time on. The games in play are then ended one by one, so that a
large tournament holds up nobody's move. Once none is left, the standings are stored under the lock.
"""

import logging

from django.db import Error
from django.db.models import Q, QuerySet

from games.common import context
from games.engine.game import Status
from games.inbox import notices
from games.models import Game, Tournament
from games.play import move_log
from games.records import snapshots
from games.tournaments import hosting, standings

logger = logging.getLogger(__name__)

GAMES_A_STEP = 50


def advance(tournament: Tournament) -> Tournament:
    """The tournament after whatever is due. Takes no lock unless something is."""
    if _should_open(tournament):
        with hosting.locked(tournament) as tournament:
            if _should_open(tournament):
                _open(tournament)
    if tournament.has_closed and not tournament.is_finished and _end_games(tournament):
        with hosting.locked(tournament) as tournament:
            # A game may have been dealt, under this lock, in the last moment.
            if not tournament.is_finished and not _in_play(tournament).exists():
                _finish(tournament)
    return tournament


def advance_all() -> None:
    now = context.now()
    is_due = Q(closes_at__lte=now) | Q(status=Tournament.Status.WAITING, opens_at__lte=now)
    for tournament in Tournament.objects.unfinished().filter(is_due).order_by("pk"):
        try:
            advance(tournament)
        except Exception as error:  # One tournament's trouble must not hold up the others.
            is_outage = isinstance(error, Error)
            logger.warning("Cannot advance a tournament: %s", error, exc_info=not is_outage)


def _should_open(tournament: Tournament) -> bool:
    is_due = tournament.has_opened and not tournament.has_closed
    return is_due and tournament.status == Tournament.Status.WAITING


def _open(tournament: Tournament) -> None:
    tournament.status = Tournament.Status.OPEN
    tournament.save(update_fields=["status"])
    notices.tournament_opened(tournament)


def _in_play(tournament: Tournament) -> QuerySet[Game]:
    return Game.objects.filter(deal__tournament=tournament, status=Status.PLAYING)


def _end_games(tournament: Tournament) -> bool:
    """Returns whether these were the last."""
    records = list(_in_play(tournament).select_related(*snapshots.RELATED)[: GAMES_A_STEP + 1])
    for record in records[:GAMES_A_STEP]:
        move_log.resign(snapshots.load(record), "tournament-over")
    return len(records) <= GAMES_A_STEP


def _finish(tournament: Tournament) -> None:
    standings.store(tournament)
    tournament.status = Tournament.Status.FINISHED
    tournament.save(update_fields=["status"])
    notices.tournament_finished(tournament)
