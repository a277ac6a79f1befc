"""Starting, resuming and finding a player's games."""

from django.db import transaction
from django.db.models import F, QuerySet

from games.engine.game import Status
from games.models import Deal, Game, Player, Race
from games.models.codes import read_code
from games.services.refusal import RefusalError
from games.services.snapshots import RELATED


@transaction.atomic
def start_or_resume(player: Player, deal: Deal) -> Game:
    lock_player(player)  # So that two requests at once share one game.
    earlier = Game.objects.filter(player=player, deal=deal)
    playing = earlier.filter(status=Status.PLAYING).order_by("pk").last()
    if playing:
        return playing
    if race_under_way(deal):
        raise RefusalError("forbidden", "This deal is being raced. Play it once the race is over")
    has_seen = earlier.begun().exists() or player.looks.filter(deal=deal).exists()
    return Game.objects.create(player=player, deal=deal, is_clean=not has_seen)


def lock_player(player: Player) -> None:
    """Until the transaction ends. Another tab may just have deleted them, or logged in."""
    if not Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first():
        raise RefusalError("forbidden", "This player no longer exists. Reload the page")


def race_under_way(deal: Deal) -> Race | None:
    return Race.objects.filter(deal=deal, status=Race.Status.RUNNING).first()


def find_game(code: str) -> Game:
    game = Game.objects.select_related(*RELATED).filter(code=read_code(code)).first()
    if game is None:
        raise RefusalError("not_found", "There is no such game. Check that the link is whole")
    return game


def require_owner(game: Game, player_id: int | None) -> None:
    if game.player_id != player_id:
        raise RefusalError("forbidden", "This is another player's game")


def unfinished_games(player: Player) -> QuerySet[Game]:
    """Latest first."""
    games = Game.objects.filter(player=player, status=Status.PLAYING).select_related("deal")
    return games.order_by(F("moved_at").desc(nulls_last=True), "-pk")
