"""Which games count for a player's rating, and with what score.

Help does not take a game out of the rating, or it would be a way to escape a bad result.
"""

from games.models import Game, Look
from games.records import snapshots


def ranked_score(record: Game) -> int | None:
    """The best score that a first attempt on a sealed deal reached while it was clean.

    It is None for any other game, and for one with no move before its first help.
    """
    own = {"player": record.player_id, "deal": record.deal}
    if not record.deal.sealed:
        return None
    if record.is_clean:
        looked_at = None
    elif Game.objects.begun().filter(pk__lt=record.pk, **own).exists():
        return None
    else:
        looked_at = Look.objects.filter(**own).values_list("at", flat=True).first()
    best = None
    for each in snapshots.history(snapshots.opening(record)):
        assert each.last is not None
        if each.has_hint or each.game.undid_draw or (looked_at and each.last.at > looked_at):
            break
        if each.game.move_count:
            best = max(best or 0, each.game.position.score)
    return best
