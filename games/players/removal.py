"""Removes a deleted player's rows in short transactions, so that others' moves get in between."""

import time
from itertools import accumulate

from django.db import connection, transaction

from games.common import changes
from games.models import Finding, Game, Look, Player

ROWS_A_BATCH = 200
EVENTS_A_BATCH = 3_000
_PAUSE_SECONDS = 0.05


def remove(player_id: int) -> None:
    """If this is interrupted, calling it again finishes the work."""
    while _remove_batch(player_id):
        pause()


def pause() -> None:
    """SQLite has one writer and no queue. A waiting writer only looks again every so often."""
    if connection.vendor == "sqlite":
        time.sleep(_PAUSE_SECONDS)


@transaction.atomic
def _remove_batch(player_id: int) -> bool:
    """Returns whether anything is left."""
    player = Player.objects.select_for_update().filter(pk=player_id, is_deleted=True).first()
    if player is None:
        return False
    if _remove_games(player):
        return True
    for model in (Finding, Look):
        rows = model.objects.filter(player=player)
        rows.filter(pk__in=list(rows.values_list("pk", flat=True)[:ROWS_A_BATCH])).delete()
        if rows.exists():
            return True
    player.delete()
    return False


def _remove_games(player: Player) -> bool:
    """Returns whether any are left."""
    games = player.games.select_for_update(of=("self",)).order_by("pk")
    rows = list(games.values_list("pk", "version", "deal__code")[:ROWS_A_BATCH])
    events = accumulate(version for _, version, _ in rows)
    batch = rows[: max(1, sum(total <= EVENTS_A_BATCH for total in events))]
    Game.objects.filter(pk__in=[pk for pk, _, _ in batch]).delete()
    for _, _, deal in batch:
        changes.publish("deal", deal)
    return player.games.exists()
