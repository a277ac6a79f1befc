"""Merges a guest into an account. `docs/accounts.md` gives the rules.

It goes a batch of deals at a time. Every game belongs to one of the two players throughout, so a
merge that is interrupted loses nothing, and the next login finishes it.
"""

from typing import Literal, NamedTuple

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.clubs import accounts as clubs
from games.common import changes
from games.engine.game import Status
from games.fair_play import clean, merged_players
from games.friends import accounts as friends
from games.models import Deal, Finding, Game, Look, Player, Preferences, Race, Racer
from games.play import move_log
from games.players import names, removal, sessions
from games.puzzles import attempts
from games.rankings import tallies
from games.records import snapshots
from games.tournaments import accounts as tournaments

DEALS_A_BATCH = 200
SHARED_DEALS_A_BATCH = 3  # These are slow, because their logs are read.


class Cost(NamedTuple):
    game: Game
    what: Literal["replaced", "resigned", "unclean"]


def costs(guest: Player, account: Player) -> list[Cost]:
    """What a merge would take away that the player must agree to."""
    found: list[Cost] = []
    for deal in _shared_deals(account, Deal.objects.filter(_is_known_to(guest))):
        replaced, resigned, unclean, losses = merged_players.outcome(deal, guest, account)
        unclean = list(dict.fromkeys(unclean + [loss.game for loss in losses]))
        own = set(account.games.begun().filter(deal=deal))
        for game, kept in replaced.items():
            if game in own or (game.score > kept.score and game.moves > kept.moves):
                found.append(Cost(game, "replaced"))
        found += [Cost(game, "resigned") for game in resigned if game in own]
        found += [Cost(game, "unclean") for game in unclean if game in own]
    return found


def merge(guest: Player, user: User) -> dict[str, str]:
    """Returns the path of each game that was removed, with that of the one which replaces it."""
    replaced: dict[str, str] = {}
    while _merge_batch(guest, user, replaced):
        # A recount reads all of a player's games, so each has a transaction of its own.
        for player in Player.objects.filter(Q(pk=guest.pk) | Q(user=user)):
            removal.pause()
            tallies.refresh_player(player)
        removal.pause()
    return replaced


@transaction.atomic
def _merge_batch(guest: Player, user: User, replaced: dict[str, str]) -> bool:
    """Returns whether anything is left."""
    # Two logins to one account take turns at this lock.
    # Races, clubs and tournaments are locked before players, as everywhere else.
    User.objects.select_for_update().get(pk=user.pk)
    lock_open_races(guest)
    clubs.lock(guest)
    tournaments.lock(guest)
    is_guest = Q(pk=guest.pk, user=None, is_deleted=False)
    both = Player.objects.select_for_update().filter(is_guest | Q(user=user))
    locked = {player.user_id: player for player in both.order_by("pk")}
    if None not in locked:
        return False  # The form was sent twice, and the other request has done the work.
    if user.pk not in locked:
        Player.objects.filter(pk=guest.pk).update(user=user)
        return False
    guest, account = locked[None], locked[user.pk]
    clubs.merge(guest, account)
    tournaments.merge(guest, account)
    deals, shared = _next_deals(guest, account)
    _move_seats(guest.races.filter(race__deal__in=deals), account)
    for deal in shared:
        replaced |= _settle(deal, guest, account)
    _move_games(deals, guest, account)
    if guest.games.exists() or guest.looks.exists():
        return True
    _move_the_rest(guest, account)
    tallies.refresh_player(account)
    return False


def lock_open_races(player: Player) -> list[Race]:
    races = Race.objects.filter(racers__player=player).exclude(status=Race.Status.FINISHED)
    return list(races.select_for_update(of=("self",)).order_by("pk"))


def publish_changes(player: Player) -> None:
    """Tells the sockets on what is still going on, once the transaction commits."""
    sessions.recheck_sockets(player.pk)
    challenges = Game.objects.filter(challenger=player, status=Status.PLAYING)
    for code in challenges.values_list("code", flat=True):
        changes.publish("game", code)
    seats = player.races.exclude(race__status=Race.Status.FINISHED)
    for code in seats.values_list("race__code", flat=True):
        changes.publish("race", code)


def _is_known_to(player: Player) -> Q:
    return Q(pk__in=player.games.values("deal")) | Q(pk__in=player.looks.values("deal"))


def _shared_deals(account: Player, deals: QuerySet[Deal]) -> list[Deal]:
    played = Game.objects.filter(player=account, deal=OuterRef("pk"))
    seen = Look.objects.filter(player=account, deal=OuterRef("pk"))
    return list(deals.filter(Exists(played) | Exists(seen)).order_by("pk"))


def _next_deals(guest: Player, account: Player) -> tuple[list[int], list[Deal]]:
    """The ids of the next batch's deals, and those of them that the account knows too."""
    known = Deal.objects.filter(_is_known_to(guest)).order_by("pk")
    ids = list(known.values_list("pk", flat=True)[:DEALS_A_BATCH])
    shared = _shared_deals(account, Deal.objects.filter(pk__in=ids))
    postponed = {deal.pk for deal in shared[SHARED_DEALS_A_BATCH:]}
    return [pk for pk in ids if pk not in postponed], shared[:SHARED_DEALS_A_BATCH]


def _settle(deal: Deal, guest: Player, account: Player) -> dict[str, str]:
    replaced, resigned, unclean, losses = merged_players.outcome(deal, guest, account)
    for game in resigned:
        move_log.resign(snapshots.load(game), "merge")
    clean.mark_unclean(unclean)
    for loss in losses:
        clean.mark_loss_unclean(loss)
    for game in replaced:
        changes.publish("game", game.code)
    Game.objects.filter(pk__in=[game.pk for game in replaced]).delete()
    for look in Look.objects.filter(deal=deal, player__in=(guest, account)).order_by("at")[1:]:
        look.delete()
    changes.publish("deal", deal.code)
    return {game.get_absolute_url(): kept.get_absolute_url() for game, kept in replaced.items()}


def _move_games(deals: list[int], guest: Player, account: Player) -> None:
    games = guest.games.filter(deal__in=deals)
    for code in games.filter(status=Status.PLAYING).values_list("code", flat=True):
        changes.publish("game", code)
    for code in games.results().values_list("deal__code", flat=True).distinct():
        changes.publish("deal", code)
    games.update(player=account)
    guest.looks.filter(deal__in=deals).update(player=account)
    Finding.objects.filter(player=guest, deal__in=deals).delete()


def _move_the_rest(guest: Player, account: Player) -> None:
    publish_changes(guest)
    _move_seats(guest.races.all(), account)
    Race.objects.filter(host=guest).update(host=account)
    Game.objects.filter(challenger=guest).update(challenger=account)
    account.games.filter(challenger=account).update(challenger=None, challenge=None)
    attempts.merge(guest, account)
    friends.merge(guest, account)
    if not Preferences.objects.filter(player=account).exists():
        Preferences.objects.filter(player=guest).update(player=account)
    names.give_up_name(guest)
    guest.delete()


def _move_seats(seats: QuerySet[Racer], account: Player) -> None:
    for code in seats.values_list("race__code", flat=True):
        changes.publish("race", code)
    for seat in seats.filter(race__racers__player=account).select_related("race"):
        _give_up_seat(seat, account)
    seats.update(player=account)


def _give_up_seat(seat: Racer, account: Player) -> None:
    """One person has one seat and one game in a race. The other game becomes a solo game."""
    if seat.race.status == Race.Status.FINISHED:  # Its standings never change.
        Racer.objects.filter(pk=seat.pk).update(player=None)
        return
    games = {game.player_id: game for game in seat.race.games.all()}
    kept, spare = games.get(account.pk), games.get(seat.player_id or 0)
    seat.delete()
    if kept is None or spare is None:
        return
    if kept.version == 0 and spare.version > 0:
        spare = kept  # They are racing as the guest.
    move_log.resign(snapshots.load(spare), "merge")
    # Outside a race the clock runs differently, and a stored result must equal its replay.
    spare.race = None
    replayed = snapshots.load(spare)
    Game.objects.filter(pk=spare.pk).update(
        race=None, milliseconds=replayed.milliseconds, scored_after=replayed.scored_after
    )
    changes.publish("game", spare.code)
