"""The results that stand on a deal: finished games, and losses that an undo has since reopened."""

from collections.abc import Iterable

from django.db.models import QuerySet

from games.models import Game, KeptResult
from games.records.snapshots import Snapshot

NO_TIME = 2**62  # Stands for an offline game's milliseconds, so that it wins no tie.


def order(result: Game | KeptResult) -> tuple[int, int, int]:
    """The better result has the smaller key."""
    is_offline = isinstance(result, Game) and result.is_offline
    return -result.score, result.moves, NO_TIME if is_offline else result.milliseconds


def of_games(games: QuerySet[Game]) -> list[Game]:
    """Best first. A game may have several results, each given as the game was at its end."""
    rows = {game.pk: game for game in games}
    found = [game for game in rows.values() if game.is_result]
    kept: Iterable[KeptResult] = KeptResult.objects.filter(game__in=rows) if rows else ()
    return sorted(found + [each.as_game(rows[each.game_id]) for each in kept], key=order)


def keep(loss: Snapshot, *, is_clean: bool) -> None:
    """Call this before an undo reopens the loss, because its player may have sent it to someone."""
    assert loss.last is not None
    fields = {
        "deal_id": loss.record.deal_id,
        "version": loss.version,
        "score": loss.game.position.score,
        "moves": loss.game.move_count,
        "milliseconds": loss.milliseconds,
        "moved_at": loss.last.at,
    }
    kept, _ = KeptResult.objects.get_or_create(game=loss.record, is_clean=is_clean, defaults=fields)
    if order(KeptResult(**fields)) < order(kept):
        KeptResult.objects.filter(pk=kept.pk).update(**fields)
