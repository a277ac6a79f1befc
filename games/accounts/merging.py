"""Merges a guest into an account. `docs/accounts.md` gives the rules."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q

from games.common import changes
from games.engine.game import Status
from games.fair_play import merged_players
from games.models import Deal, Game, Player, Race, Racer
from games.play import move_log
from games.players import names, sessions
from games.rankings import tallies
from games.records import snapshots


@transaction.atomic
def merge(guest: Player, user: User) -> None:
    # Two logins to one account take turns at this lock.
    # Races are locked before players, as at a race's end.
    User.objects.select_for_update().get(pk=user.pk)
    open_races = Race.objects.filter(racers__player=guest).exclude(status=Race.Status.FINISHED)
    list(open_races.select_for_update(of=("self",)).order_by("pk"))
    both = Player.objects.select_for_update().filter(Q(pk=guest.pk, user=None) | Q(user=user))
    locked = {player.user_id: player for player in both.order_by("pk")}
    if None not in locked:
        return  # The form was sent twice, and the other request has done the work.
    if user.pk in locked:
        _move_everything(locked[None], locked[user.pk])
    else:
        Player.objects.filter(pk=guest.pk).update(user=user)


def _move_everything(guest: Player, account: Player) -> None:
    publish_changes(guest)
    for seat in guest.races.filter(race__racers__player=account).select_related("race"):
        _give_up_seat(seat, account)
    for deal_id in _deals_known_to(guest) & _deals_known_to(account):
        deal = Deal.objects.get(pk=deal_id)
        for game in merged_players.games_to_resign(deal, (guest, account)):
            move_log.resign(snapshots.load(game), "merge")
        merged_players.update_clean_marks(deal, (guest, account))
        changes.publish("deal", deal.code)

    guest.games.update(player=account)
    guest.looks.update(player=account)
    guest.races.update(player=account)
    Race.objects.filter(host=guest).update(host=account)
    Game.objects.filter(challenger=guest).update(challenger=account)
    account.games.filter(challenger=account).update(challenger=None, challenge=None)
    names.delete_player(guest)
    tallies.refresh_player(account)


def publish_changes(player: Player) -> None:
    """Tells the sockets on everything that shows the player, once the transaction commits."""
    sessions.recheck_sockets(player.pk)
    games = Game.objects.filter(Q(player=player) | Q(challenger=player), status=Status.PLAYING)
    for code in games.values_list("code", flat=True):
        changes.publish("game", code)
    for code in player.races.values_list("race__code", flat=True):
        changes.publish("race", code)
    for code in player.games.results().values_list("deal__code", flat=True).distinct():
        changes.publish("deal", code)


def _deals_known_to(player: Player) -> set[int]:
    played, seen = player.games.values_list("deal"), player.looks.values_list("deal")
    return {deal for (deal,) in played.union(seen)}


def _give_up_seat(seat: Racer, account: Player) -> None:
    """One person has one seat and one game in a race. The other game becomes a solo game."""
    games = {game.player_id: game for game in seat.race.games.all()}
    kept, spare = games.get(account.pk), games.get(seat.player_id)
    seat.delete()
    if kept is None or spare is None:
        return
    if seat.race.status != Race.Status.FINISHED and kept.version == 0 and spare.version > 0:
        spare = kept  # They are racing as the guest.
    move_log.resign(snapshots.load(spare), "merge")
    # Outside a race the clock runs differently, and a stored result must equal its replay.
    spare.race = None
    replayed = snapshots.load(spare)
    Game.objects.filter(pk=spare.pk).update(
        race=None, milliseconds=replayed.milliseconds, scored_after=replayed.scored_after
    )
    changes.publish("game", spare.code)
