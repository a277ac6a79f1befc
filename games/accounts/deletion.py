"""Deletes a player or a game, and leaves contests, clubs and leaderboards in working order."""

from django.contrib.auth.models import User
from django.db import transaction

from games.accounts import merging
from games.clubs import accounts as clubs
from games.common import changes
from games.friends import accounts as friends
from games.models import Game, Player, Preferences, Race
from games.players import names, removal
from games.rankings import tallies
from games.tournaments import accounts as tournaments


def delete_player(player: Player) -> None:
    close(player)
    removal.remove(player.pk)


@transaction.atomic
def close(player: Player) -> None:
    """The part of a deletion that happens at once. Their games remain, under no name.

    It takes the login too, unless that is one of the staff's.
    """
    # Locked in the order that a merge takes: the user, races, clubs, tournaments, the player.
    user = User.objects.select_for_update().filter(pk=player.user_id or 0, is_staff=False).first()
    open_races = merging.lock_open_races(player)
    clubs.lock(player)
    tournaments.lock(player)
    stored = Player.objects.select_for_update().filter(pk=player.pk, is_deleted=False).first()
    if stored is None:
        return
    merging.publish_changes(stored)
    stored.games.filter(race__in=open_races).delete()
    stored.races.filter(race__in=open_races).delete()
    for race in open_races:
        if race.host_id == stored.pk:
            heir = race.racers.people().order_by("pk").values_list("player", flat=True).first()
            Race.objects.filter(pk=race.pk).update(host=heir)
    stored.races.update(player=None)
    Game.objects.filter(challenger=stored).update(challenger=None, challenge=None)
    tournaments.remove(stored)
    clubs.remove(stored)
    friends.remove(stored)
    Preferences.objects.filter(player=stored).delete()
    stored.tallies.all().delete()
    stored.ratings.all().delete()
    stored.player_ratings.all().delete()
    stored.user, stored.is_deleted = None, True
    names.give_up_name(stored)
    if user:
        user.delete()


@transaction.atomic
def delete_game(game: Game) -> None:
    """Its result leaves the leaderboards with it. A finished race keeps its standings."""
    player = Player.objects.select_for_update().get(pk=game.player_id)
    changes.publish("deal", game.deal.code)
    game.delete()
    tallies.refresh_player(player)
