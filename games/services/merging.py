"""Folds a guest into an account. `docs/accounts.md` gives the rules."""

import secrets

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Min, Q
from django.utils import timezone

from games.engine.game import Status
from games.engine.notation import RESIGN
from games.models import Deal, Game, Look, Player, Race, Racer
from games.services import first_attempts, move_log, news, players, sessions, snapshots, tallies
from games.services.refusal import RefusalError
from games.services.snapshots import Entry

_RESIGN_TRIES = 20


@transaction.atomic
def merge(guest: Player, user: User) -> None:
    # Two logins to one account take turns here. Then races before players, as a race's end does.
    User.objects.select_for_update().get(pk=user.pk)
    open_races = Race.objects.filter(racers__player=guest).exclude(status=Race.Status.FINISHED)
    list(open_races.select_for_update(of=("self",)).order_by("pk"))
    both = Player.objects.select_for_update().filter(Q(pk=guest.pk, user=None) | Q(user=user))
    locked = {player.user_id: player for player in both.order_by("pk")}
    if None not in locked:
        return  # The form was sent twice, and the other request has done the work.
    if user.pk in locked:
        _fold(locked[None], locked[user.pk])
    else:
        Player.objects.filter(pk=guest.pk).update(user=user)


def _fold(guest: Player, account: Player) -> None:
    announce_change(guest)
    for seat in guest.races.filter(race__racers__player=account).select_related("race"):
        _give_up_seat(seat, account)
    for deal in _deals_known_to(guest) & _deals_known_to(account):
        _reconcile(deal, guest, account)

    guest.games.update(player=account)
    guest.looks.update(player=account)
    guest.races.update(player=account)
    Race.objects.filter(host=guest).update(host=account)
    Game.objects.filter(challenger=guest).update(challenger=account)
    account.games.filter(challenger=account).update(challenger=None, challenge=None)
    players.remove(guest)
    tallies.refresh_player(account)


def announce_change(player: Player) -> None:
    """Tells the sockets on everything that shows the player, once the transaction commits."""
    sessions.recheck_sockets(player.pk)
    games = Game.objects.filter(Q(player=player) | Q(challenger=player), status=Status.PLAYING)
    for code in games.values_list("code", flat=True):
        news.publish("game", code)
    for code in player.races.values_list("race__code", flat=True):
        news.publish("race", code)
    for code in player.games.results().values_list("deal__code", flat=True).distinct():
        news.publish("deal", code)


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
    _resign(spare)
    # Outside a race the clock runs differently, and a stored result must equal its replay.
    spare.race = None
    replayed = snapshots.load(spare)
    Game.objects.filter(pk=spare.pk).update(
        race=None, milliseconds=replayed.milliseconds, scored_after=replayed.scored_after
    )
    news.publish("game", spare.code)


def _reconcile(deal_id: int, guest: Player, account: Player) -> None:
    games = Game.objects.filter(deal=deal_id, player__in=(guest, account))
    looks = Look.objects.filter(deal=deal_id, player__in=(guest, account))
    playing = list(games.filter(status=Status.PLAYING))
    if len({game.player_id for game in playing}) > 1:
        # Left open, one game could scout the stock for the other.
        for game in sorted(playing, key=_progress)[:-1]:
            _resign(game)
    if attempts := list(games):
        looked_at = looks.aggregate(first=Min("at"))["first"]
        for game in first_attempts.spoiled(attempts, looked_at):
            Game.objects.filter(pk=game.pk).update(is_clean=False)
            news.publish("game", game.code)
    for look in looks.order_by("at")[1:]:
        look.delete()
    news.publish("deal", Deal.objects.get(pk=deal_id).code)


def _progress(game: Game) -> tuple[bool, int, int]:
    return game.race_id is not None, game.moves, -game.pk


def _resign(game: Game) -> None:
    """Through the log, like any command, so that a move made meanwhile is never lost."""
    snapshot = snapshots.opening(game)
    for _ in range(_RESIGN_TRIES):
        snapshot = snapshots.catch_up(snapshot)
        if snapshot.game.status is not Status.PLAYING:
            return
        # Stamped like the last move, so that it adds no time to the result.
        at = snapshot.last.at if snapshot.last else timezone.now()
        entry = Entry(f"merge-{secrets.token_hex(8)}", RESIGN, False, at)
        if move_log.append([snapshot.after(entry)]) == [True]:
            news.publish("game", game.code)
            return
    raise RefusalError("unavailable", "One of your games is being played just now. Try again")
