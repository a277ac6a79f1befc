"""A race's lobby. Every change locks the race's row, so any server may make it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.coach.trained import require_coach
from games.common import changes, context
from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit
from games.engine.variants import Variant
from games.models import Player, Race, Racer
from games.models.race import lobbies_of, with_head_counts
from games.races.computers import seats
from games.records import lookups

NEW_RACES = HourlyLimit(gettext_noop("Too many new races"), 120)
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


@transaction.atomic
def get_or_create(host: Player, variant: Variant, minutes: int, *, public: bool) -> Race:
    """Asking twice gives one lobby, unless someone has joined it in between."""
    lookups.lock_player(host.pk)
    alike = lobbies_of(host.pk).filter(
        variant=variant.id, minutes=minutes, is_public=public, starts_with=None, starts_at=None
    )
    alone = alike.filter(players=1).first()  # type: ignore[misc]
    return alone or create(host, variant, minutes, public=public)


def join(race: Race, player: Player) -> None:
    with locked(race) as race:
        _seat(race, player)


def _seat(race: Race, player: Player) -> None:
    if race.racers.filter(player=player).exists():
        return
    require_room(race)
    lookups.lock_player(player.pk)
    _add_racer(race, player)
    race.host = race.host or player
    if has_gathered(race):
        count_down(race)


def has_gathered(race: Race) -> bool:
    """Whether a race that starts by itself has the players that it waits for."""
    if race.starts_at or not race.starts_with:
        return False
    people = _connected(race).count()
    return people > 0 and people + race.racers.computers().count() >= race.starts_with


def count_down(race: Race) -> None:
    """For a locked race that has gathered. A stranger who has walked away is left out."""
    if race.is_public:
        race.racers.people().exclude(pk__in=_connected(race)).delete()
        if not race.racers.filter(player=race.host_id).exists():
            race.host_id = race.racers.people().earliest("pk").player_id
    race.starts_at = _end_of_countdown()


def _connected(race: Race) -> QuerySet[Racer]:
    """Not those who are present only by the grace after closing the page: they may have left."""
    grace = timedelta(seconds=context.current().config.race_grace)
    return race.racers.people().filter(present_until__gt=context.now() + grace)


def require_room(race: Race) -> None:
    if race.starts_at:
        raise RefusalError("started", _("This race has already started"))
    if race.racers.count() >= MOST_PLAYERS:
        message = _("This race is full: it has %(most)s players")
        raise RefusalError("full", message % {"most": MOST_PLAYERS})


def leave(race: Race, player: Player) -> None:
    with locked(race) as race:
        if race.starts_at:
            raise RefusalError("started", _("This race has started. To leave it, end your game"))
        race.racers.filter(player=player).delete()
        if race.host == player:
            next_host = race.racers.people().order_by("pk").first()
            race.host_id = next_host.player_id if next_host else None


def add_computer(race: Race, player: Player | None, level: int) -> None:
    """It counts towards the start of a quick race. In a rematch it takes nobody's place."""
    require_coach(race.rules)
    with locked(race) as race:
        _require_host(race, player, _("Only the host can add a computer"))
        require_room(race)
        seats.add(race, level)
        _expect_again(race)


def remove_computer(race: Race, player: Player | None, name: str) -> None:
    """By name, as stored or as shown, because a seat's number changes when someone leaves."""
    with locked(race) as race:
        _require_host(race, player, _("Only the host can remove a computer"))
        if race.starts_at:
            raise RefusalError("started", _("This race has already started"))
        rivals = Player.objects.filter(races__in=race.racers.computers())
        rival = next((each for each in rivals if name in (each.name, each.shown_name)), None)
        if rival is None:
            raise RefusalError("not_found", _("This race has no computer of that name"))
        seats.remove(race.racers.get(player=rival))
        _expect_again(race)


def _require_host(race: Race, player: Player | None, refusal: str) -> None:
    if player is None or race.host != player:
        raise RefusalError("forbidden", refusal)


def start(race: Race, player: Player | None) -> None:
    with locked(race) as race:
        _require_host(race, player, _("Only the host can start the race"))
        if race.starts_at:
            return
        rivals = race.racers.exclude(player=player)
        if not rivals.exists():
            raise RefusalError("illegal", _("A race needs a second player. Share its link"))
        if not (rivals.computers() | rivals.filter(present_until__gt=context.now())).exists():
            raise RefusalError(
                "illegal", _("The others are away. Wait for one of them to come back")
            )
        race.starts_at = _end_of_countdown()


@transaction.atomic
def quick_race(player: Player, variant: Variant) -> Race:
    """Join the quick race that has waited longest, or open one. Neither waits for a host."""
    _lock_matchmaking()
    lobbies = open_races().filter(variant=variant.id, starts_with__isnull=False)
    own = lobbies.filter(pk__in=player.races.values("race")).first()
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
    """The first to ask opens it. It starts by itself once everyone has come.

    Someone who missed it gets that race to follow while it lasts, and after that the next one.
    """
    if not race.racers.filter(player=player).exists():
        raise RefusalError("forbidden", _("Only the players of a race can ask for a rematch"))
    if race.status != Race.Status.FINISHED:
        raise RefusalError("illegal", _("This race is not over yet"))
    while race.rematch and race.rematch.status == Race.Status.FINISHED:
        race = race.rematch
    with locked(race) as race:
        if race.rematch is None:
            race.rematch = create(
                player, race.rules, race.minutes, public=False, starts_with=FEWEST_PLAYERS
            )
            seats.copy(race, race.rematch)
            _expect(race, race.rematch)
            race.rematch.save()
        next_race = race.rematch
    with locked(next_race) as next_race:
        if next_race.starts_at is None and next_race.racers.count() < MOST_PLAYERS:
            if not next_race.racers.exists():  # Its computers left with its last person.
                seats.copy(race, next_race)
            _expect(race, next_race, player.pk)
            _seat(next_race, player)
    return next_race


def _expect(earlier: Race, rematch: Race, *newcomer_ids: int) -> None:
    """Someone who sat out the last race must not take the place of one of its players."""
    people = Racer.objects.people().filter(race__in=(earlier, rematch), player__isnull=False)
    expected = len({*newcomer_ids, *people.values_list("player", flat=True)})
    expected += rematch.racers.computers().count()
    rematch.starts_with = min(max(expected, FEWEST_PLAYERS), MOST_PLAYERS)


def _expect_again(race: Race) -> None:
    if earlier := Race.objects.filter(rematch=race).first():
        _expect(earlier, race)


def open_races() -> QuerySet[Race]:
    """Public lobbies with room, and with someone in them. Oldest first."""
    here = Racer.objects.filter(race=OuterRef("pk"), present_until__gt=context.now())
    waiting = Race.objects.filter(status=Race.Status.WAITING, starts_at=None, is_public=True)
    counted = with_head_counts(waiting.filter(Exists(here)))
    with_room = counted.alias(taken=F("players") + F("computers")).filter(taken__lt=MOST_PLAYERS)
    return with_room.select_related("host").order_by("pk")


def mark_present(race: Race, player_ids: Collection[int], span: timedelta = PRESENCE) -> None:
    own = Racer.objects.filter(race=race, player__in=player_ids)
    own.exclude(race__status=Race.Status.FINISHED).update(present_until=context.now() + span)


def _end_of_countdown() -> datetime:
    return context.now() + timedelta(seconds=context.current().config.race_countdown)


def _add_racer(race: Race, player: Player) -> None:
    race.racers.create(player=player, present_until=context.now() + PRESENCE)
