"""Checks an ended game, and holds it back or clears it."""

from itertools import islice

from django.conf import settings
from django.db import transaction

from games.coach.trained import has_coach
from games.common import changes, context
from games.fair_play.ranked import ranked_part
from games.models import Game, Player, Suspicion
from games.rankings import player_ratings
from games.records import snapshots
from games.solver.families import family_of
from games.suspect_play import solver_lines, speed

_LINES_CONSULTED = 50


def check(record: Game) -> None:
    """For a worker, outside any transaction: it may search for two seconds. It can be repeated."""
    if not settings.CHECKS_PLAY or Suspicion.objects.filter(game=record).exists():
        return
    if not (version := _clean_version(record)):
        return
    start = end = snapshots.opening(record)
    events = []
    for end in islice(snapshots.history(start), version):
        assert end.last is not None
        events.append((end.last.action, end.last.at))
    variant = record.deal.rules
    pace = (
        speed.measure_open_game(events, record.created_at)
        if variant.is_open
        else speed.measure(events, has_shortcut=variant.lifts == "card")
    )
    match = solver_lines.Match(0, 0)
    if has_coach(variant) and family_of(variant) == "beam":  # Its threshold is measured for these.
        match = solver_lines.compare(start.game.position, end.game.line, _stored_lines(record))
    if match.is_suspect or pace.is_suspect:
        _hold_back(record, match, pace)


@transaction.atomic
def clear(suspicion: Suspicion) -> bool:
    """Lists the game again, for good. Returns False if it was already cleared."""
    player = _lock_owner(suspicion.game)
    if not Suspicion.objects.waiting().filter(pk=suspicion.pk).update(cleared_at=context.now()):
        return False
    _listing_changed(suspicion.game, player)
    return True


def _clean_version(record: Game) -> int | None:
    """Where the part that counts ends: for the rating, or as a clean result.

    That result may be a loss which an undo has reopened.
    """
    if record.is_result and record.is_clean:
        return record.version
    if part := ranked_part(record):
        return part.version
    return record.kept_results.filter(is_clean=True).values_list("version", flat=True).first()


def _stored_lines(record: Game) -> list[str]:
    """The win that the deal came with, and the solver's help to others, such as a second account.

    The player's own searches are left out: a review starts from their own positions.
    """
    found = record.deal.findings.order_by("-pk").values_list("keys", flat=True)
    others = found.filter(player__isnull=False, created_at__lte=record.moved_at)
    return [*found.filter(player=None), *others.exclude(player=record.player_id)[:_LINES_CONSULTED]]


@transaction.atomic
def _hold_back(record: Game, match: solver_lines.Match, pace: speed.Speed) -> None:
    player = _lock_owner(record)  # Players are locked before games.
    if not Game.objects.select_for_update().filter(pk=record.pk).exists():
        return  # It was deleted during the search.
    evidence = {
        "follows_solver": match.is_suspect,
        "unexpected_turns": match.unexpected,
        "shared_turns": match.shared,
        "is_too_fast": pace.is_suspect,
        **pace._asdict(),
    }
    if Suspicion.objects.get_or_create(game=record, defaults=evidence)[1]:
        _listing_changed(record, player)


def _lock_owner(record: Game) -> Player | None:
    return Player.objects.filter(games=record).select_for_update(no_key=True, of=("self",)).first()


def _listing_changed(record: Game, owner: Player | None) -> None:
    if owner:
        player_ratings.recount(owner, [record.deal.variant])
    changes.publish("deal", record.deal.code)
