"""Deletes a player or a game, and leaves races and leaderboards in working order."""

from django.contrib.auth.models import User
from django.db import transaction

from games.accounts import merging
from games.common import changes
from games.models import Game, Player, Race
from games.players import names
from games.rankings import tallies


@transaction.atomic
def delete_player(player: Player) -> None:
    """Takes the login too, unless it is one of the staff's."""
    # Locked in the order that a merge takes: the user, races, the player.
    user = User.objects.select_for_update().filter(pk=player.user_id or 0, is_staff=False).first()
    open_races = Race.objects.filter(racers__player=player).exclude(status=Race.Status.FINISHED)
    for race in open_races.select_for_update(of=("self",)).order_by("pk"):
        if race.host_id == player.pk:
            next_host = race.racers.exclude(player=player).order_by("pk").first()
            Race.objects.filter(pk=race.pk).update(host=next_host.player_id if next_host else None)
    if stored := Player.objects.select_for_update().filter(pk=player.pk).first():
        merging.publish_changes(stored)
        Game.objects.filter(challenger=stored).update(challenger=None, challenge=None)
        names.delete_player(stored)
    if user:
        user.delete()


@transaction.atomic
def delete_game(game: Game) -> None:
    """Its result leaves the leaderboards with it."""
    player = Player.objects.select_for_update().get(pk=game.player_id)
    changes.publish("deal", game.deal.code)
    game.delete()
    tallies.refresh_player(player)
