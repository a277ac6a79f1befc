"""Who may see whose cards. Pages, the API and sockets all ask here.

Another player's waste gives away the order of the stock, so a look has a price or is refused.
"""

from enum import Enum
from typing import cast

from django.db import transaction

from games.engine.game import Status
from games.models import Game, Look, Player
from games.services import attempts, dailies, news
from games.services.refusal import RefusalError


class Access(Enum):
    """Each refusal's value is its message."""

    OWN = "own"
    ALLOWED = "allowed"
    PRIVATE = "This is another player's game"
    RACE = "The cards of a race stay hidden until you have stopped, or the race is over"
    DAILY = "Today's daily deal stays hidden until you have finished it"
    ASK = "Looking ends your chance of a clean result on this deal. Agree to that first"


def access(game: Game, viewer_id: int | None) -> Access:
    if game.player_id == viewer_id:
        return Access.OWN
    stopped = Game.objects.filter(deal=game.deal, player=viewer_id).exclude(status=Status.PLAYING)
    # Asked of the deal: a login can turn one of a race's games into a solo game on the same cards.
    if race := attempts.race_under_way(game.deal):
        return Access.ALLOWED if stopped.filter(race=race).exists() else Access.RACE
    if not is_on_show(game, game.status):
        return Access.PRIVATE
    if viewer_id and stopped.begun().exists():
        return Access.ALLOWED
    if game.deal.day and game.deal.day >= dailies.today():
        return Access.DAILY
    has_agreed = viewer_id and Look.objects.filter(player=viewer_id, deal=game.deal).exists()
    return Access.ALLOWED if has_agreed else Access.ASK


def is_on_show(game: Game, status: str) -> bool:
    """Whether anyone else may see it at all, when it has this status."""
    return status != Status.PLAYING or game.is_watchable or game.race_id is not None


def admit(game: Game, viewer_id: int | None) -> Access:
    """Call before showing a card. Notes the look, or raises why not."""
    granted = access(game, viewer_id)
    if granted is Access.ALLOWED:
        # Even after finishing: a lost game can be reopened with what was learnt here.
        Look.objects.get_or_create(player_id=cast(int, viewer_id), deal=game.deal)
    elif granted is not Access.OWN:
        raise RefusalError("forbidden", granted.value)
    return granted


@transaction.atomic
def agree_to_look(game: Game, player: Player) -> None:
    attempts.lock_player(player)  # As when a game starts.
    Look.objects.get_or_create(player=player, deal=game.deal)
    playing = Game.objects.filter(player=player, deal=game.deal, status=Status.PLAYING)
    playing.update(is_clean=False)
    for code in playing.values_list("code", flat=True):
        news.publish("game", code)


def has_looked(game: Game) -> bool:
    return Look.objects.filter(player__games=game, deal=game.deal_id).exists()


def set_watchable(game: Game, is_watchable: bool) -> None:
    game.is_watchable = is_watchable
    game.save(update_fields=["is_watchable"])
    news.publish("game", game.code)
