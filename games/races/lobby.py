"""A race's lobby. Every change locks the race's row, so any server may make it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.db.models import Count, Exists, OuterRef, QuerySet

from games.common import changes, context
from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit
from games.engine.variants import Variant
from games.models import Player, Race, Racer
from games.records import lookups

NEW_RACES = HourlyLimit("new races", 120)
FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
DEFAULT_MINUTES, MOST_MINUTES = 15, 120
PRESENCE = timedelta(seconds=30)  # How long a request or a socket's heartbeat counts as being here.
_QUICK_RACE_LOCK = 0x7175_6963  # Any number that no other advisory lock uses.


@contextmanager
def locked(race: Race) -> Iterator[Race]:
    """The race as it is now, for changing. Its sockets are told afterwards."""
    with transaction.atomic():
        fresh = Race.objects.select_for_update().get(pk=race.pk)
        yield fresh
        fresh.save()
        changes.publish("race", fresh.code)


@transaction.atomic
def create(
    host: Player, variant: Variant, minutes: int, *, public: bool, starts_with: int | None = None
) -> Race:
    lookups.lock_player(host.pk)
    race = Race.objects.create(
        host=host, variant=variant.id, minutes=minutes, is_public=public, starts_with=starts_with
    )
    _add_racer(race, host)
    return race


def join(race: Race, player: Player) -> None:
    with locked(race) as race:
        if race.racers.filter(player=player).exists():
            return
        require_room(race)
        lookups.lock_player(player.pk)
        _add_racer(race, player)
        race.host = race.host or player
        if race.starts_with and race.racers.count() >= race.starts_with:
            race.starts_at = _end_of_countdown()


def require_room(race: Race) -> None:
    if race.starts_at:
        raise RefusalError("started", "This race has already started")
    if race.racers.count() >= MOST_PLAYERS:
        raise RefusalError("full", f"This race is full: it has {MOST_PLAYERS} players")


def leave(race: Race, player: Player) -> None:
    with locked(race) as race:
        if race.starts_at:
            raise RefusalError("started", "This race has started. To leave it, end your game")
        race.racers.filter(player=player).delete()
        if race.host == player:
            next_host = race.racers.order_by("pk").first()
            race.host_id = next_host.player_id if next_host else None


def start(race: Race, player: Player | None) -> None:
    with locked(race) as race:
        if player is None or race.host != player:
            raise RefusalError("forbidden", "Only the host can start the race")
        if race.racers.count() < FEWEST_PLAYERS:
            raise RefusalError("illegal", "A race needs a second player. Share its link")
        race.starts_at = race.starts_at or _end_of_countdown()


@transaction.atomic
def quick_race(player: Player, variant: Variant) -> Race:
    """Join the public lobby that has waited longest, or open one."""
    _lock_matchmaking()
    lobbies = open_races().filter(variant=variant.id)
    own = lobbies.filter(pk__in=player.races.values("race")).first()
    if own and not own.starts_with:
        return own
    if own:
        # Two can be left waiting apart, if one came while the other was away for a moment.
        with locked(own) as own:
            if own.starts_at or not (other := _join_any(lobbies.exclude(pk=own.pk), player)):
                return own
        leave(own, player)
        return other
    return _join_any(lobbies, player) or create(
        player, variant, DEFAULT_MINUTES, public=True, starts_with=FEWEST_PLAYERS
    )


def _lock_matchmaking() -> None:
    """Otherwise two who ask at once would each open a lobby. SQLite has only one writer."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_QUICK_RACE_LOCK])


def _join_any(lobbies: QuerySet[Race], player: Player) -> Race | None:
    for race in lobbies[:5]:
        with suppress(RefusalError):  # It filled up or started a moment ago.
            join(race, player)
            return race
    return None


def rematch(race: Race, player: Player) -> Race:
    """The first to ask opens it. It starts by itself once everyone has come."""
    with locked(race) as race:
        if not race.racers.filter(player=player).exists():
            raise RefusalError("forbidden", "Only the players of a race can ask for a rematch")
        if race.status != Race.Status.FINISHED:
            raise RefusalError("illegal", "This race is not over yet")
        if race.rematch is None:
            players = max(FEWEST_PLAYERS, race.racers.count())
            race.rematch = create(
                player, race.rules, race.minutes, public=False, starts_with=players
            )
        again = race.rematch
    join(again, player)
    return again


def open_races() -> QuerySet[Race]:
    """Public lobbies with room, and with someone in them. Oldest first."""
    here = Racer.objects.filter(race=OuterRef("pk"), present_until__gt=context.now())
    waiting = Race.objects.filter(status=Race.Status.WAITING, starts_at=None, is_public=True)
    counted = waiting.filter(Exists(here)).annotate(players=Count("racers"))
    return counted.filter(players__lt=MOST_PLAYERS).select_related("host").order_by("pk")


def mark_present(race: Race, player_ids: Collection[int], span: timedelta = PRESENCE) -> None:
    seats = Racer.objects.filter(race=race, player__in=player_ids)
    seats.exclude(race__status=Race.Status.FINISHED).update(present_until=context.now() + span)


def _end_of_countdown() -> datetime:
    return context.now() + timedelta(seconds=context.current().config.race_countdown)


def _add_racer(race: Race, player: Player) -> None:
    race.racers.create(player=player, present_until=context.now() + PRESENCE)
