"""Whether a game is clean: a first attempt, played without having seen any card early."""

from django.db import transaction
from django.db.models import QuerySet

from games.common import changes
from games.engine.game import Status
from games.engine.notation import UNDO
from games.fair_play.reserved import OFFLINE_NUMBERS
from games.models import Deal, Game, KeptResult, Look, Player
from games.records import lookups, results, snapshots
from games.records.snapshots import HINT, Snapshot


def is_clean(snapshot: Snapshot) -> bool:
    """The game's row holds what happened outside its log, such as a look."""
    return snapshot.record.is_clean and not snapshot.game.undid_draw and not snapshot.has_hint


def starts_clean(player: Player, deal: Deal) -> bool:
    if deal.number and int(deal.number) in OFFLINE_NUMBERS:
        return False
    has_played = Game.objects.filter(player=player, deal=deal).begun().exists()
    return not has_played and not has_looked(player.pk, deal)


def costs(snapshot: Snapshot) -> dict[str, str]:
    """The commands that would now end a clean run, each with the value "clean"."""
    if not is_clean(snapshot) or snapshot.record.is_in_contest:
        return {}
    game = snapshot.game
    found = {HINT: "clean"} if game.status is Status.PLAYING else {}
    if game.undo_hides_a_card or (game.undoable and snapshot.record.has_looked):
        found[UNDO] = "clean"
    return found


def prepare_reopening(loss: Snapshot, undone: Snapshot) -> Snapshot:
    """Keeps the loss as a result, and returns the undo to commit. After a look it is not clean."""
    # Read again, because a notice of a look, or of a login, may still be on its way.
    record = snapshots.records().filter(pk=loss.record.pk).first()
    if record is None:
        return undone
    results.keep(loss, is_clean=is_clean(loss._replace(record=record)))
    record.is_clean = record.is_clean and not record.has_looked
    return undone._replace(record=record)


def has_looked(player_id: int, deal: Deal) -> bool:
    return Look.objects.filter(player=player_id, deal=deal).exists()


def clean_games_in_play(player_id: int, deal: Deal) -> QuerySet[Game]:
    return Game.objects.filter(player=player_id, deal=deal, status=Status.PLAYING, is_clean=True)


@transaction.atomic
def give_up(player_id: int, deal: Deal) -> None:
    """Records a look. None of the player's later play on the deal is clean. Results stay clean."""
    lookups.lock_player(player_id)  # Starting a game takes the same lock.
    Look.objects.get_or_create(player_id=player_id, deal=deal)
    mark_unclean(list(clean_games_in_play(player_id, deal)))
    # An undo out of a loss now has a cost, which its table must know.
    for game in Game.objects.filter(player=player_id, deal=deal, status=Status.LOST, is_clean=True):
        changes.publish("game", game.code)


def mark_unclean(games: list[Game]) -> None:
    Game.objects.filter(pk__in=[game.pk for game in games]).update(is_clean=False)
    for game in games:
        changes.publish("game", game.code)


def mark_loss_unclean(loss: KeptResult) -> None:
    """A game keeps only its best loss that is not clean."""
    best, *others = sorted(loss.game.kept_results.all(), key=results.order)
    for other in others:
        other.delete()
    loss.game.kept_results.filter(pk=best.pk).update(is_clean=False)
