"""Whether a game is clean: a first attempt, played without having seen any card early."""

from copy import copy

from django.db import transaction
from django.db.models import QuerySet

from games.common import changes
from games.engine.game import Status
from games.models import Deal, Game, Look, Player
from games.records import lookups
from games.records.snapshots import Snapshot


def is_clean(snapshot: Snapshot) -> bool:
    """The game's row holds what happened outside its log, such as a look."""
    return snapshot.record.is_clean and not snapshot.game.undid_draw and not snapshot.has_hint


def starts_clean(player: Player, deal: Deal) -> bool:
    has_played = Game.objects.filter(player=player, deal=deal).begun().exists()
    return not has_played and not has_looked(player.pk, deal)


def after_reopening(snapshot: Snapshot) -> Snapshot:
    """Undoing out of a loss is not clean if the player has looked at another game since."""
    record = snapshot.record
    # Found through the game, because a login may have given it to another player.
    if not Look.objects.filter(player__games=record, deal=record.deal_id).exists():
        return snapshot
    record = copy(record)
    record.is_clean = False
    return snapshot._replace(record=record)


def has_looked(player_id: int, deal: Deal) -> bool:
    return Look.objects.filter(player=player_id, deal=deal).exists()


def clean_games_in_play(player_id: int, deal: Deal) -> QuerySet[Game]:
    return Game.objects.filter(player=player_id, deal=deal, status=Status.PLAYING, is_clean=True)


def record_look(player_id: int, deal: Deal) -> None:
    """It matters even after a game has ended, because a lost game can be reopened."""
    Look.objects.get_or_create(player_id=player_id, deal=deal)


@transaction.atomic
def give_up(player_id: int, deal: Deal) -> None:
    """From now on, none of the player's play on this deal is clean. Their results stay clean."""
    lookups.lock_player(player_id)  # Starting a game takes the same lock.
    record_look(player_id, deal)
    mark_unclean(list(clean_games_in_play(player_id, deal)))


def mark_unclean(games: list[Game]) -> None:
    Game.objects.filter(pk__in=[game.pk for game in games]).update(is_clean=False)
    for game in games:
        changes.publish("game", game.code)
