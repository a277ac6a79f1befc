"""The changes to a race that come with time: a new host, the countdown, the start and the end.

A race has no timer of its own. Whoever reads it, and every server once a second, does what is due,
so it ends on time with nobody connected, and after a restart.
"""

import logging
from datetime import datetime, timedelta

from django.db import Error, transaction
from django.db.models import Exists, OuterRef, Q

from games.common import changes, context
from games.deals import pool
from games.engine.game import Status
from games.models import Game, Player, Race, Racer
from games.play import move_log
from games.races import lobby, ratings, results
from games.races.computers import plans, playing, seats
from games.records import snapshots

logger = logging.getLogger(__name__)

ABSENCE_LIMIT = timedelta(minutes=1)  # Then a stranger loses their seat in a public lobby.
HOST_ABSENCE_LIMIT = timedelta(minutes=2)  # Long enough to send the link from another app.
DEALING_DELAY = timedelta(seconds=2)
# From a race's start, how long its end may wait for a worker: for a first answer, and for them all.
FIRST_PLAN_LIMIT, PLANNING_LIMIT = timedelta(seconds=15), timedelta(seconds=60)


def advance(race: Race) -> Race:
    """The race after whatever is due. Takes no lock unless something is."""
    for is_due, step in (
        (_should_update_lobby, _update_lobby),
        (lobby.has_gathered, lobby.count_down),
        (_should_start, _start),
        (_should_end, _end),
    ):
        if is_due(race):
            with lobby.locked(race) as race:
                if is_due(race):
                    step(race)
    return race


def advance_all() -> None:
    games = Game.objects.by_people().filter(race=OuterRef("pk"))
    started = Race.objects.filter(
        status__in=(Race.Status.WAITING, Race.Status.RUNNING), starts_at__lte=context.now()
    )
    is_over = Exists(games.filter(status=Status.WON)) | ~Exists(games.filter(status=Status.PLAYING))
    for race in started.annotate(is_over=Q(is_over)).order_by("pk"):
        if race.is_over or _is_past(race.ends_at):
            try:
                _advance_unless_locked(race)
            except Exception as error:  # One race's trouble must not hold up the others.
                is_outage = isinstance(error, Error)
                logger.warning("Cannot advance a race: %s", error, exc_info=not is_outage)
    playing.make_due_moves()
    plans.ask_again()


@transaction.atomic
def _advance_unless_locked(race: Race) -> None:
    """Whoever holds the lock may have hung. If not, the next tick finds it free."""
    if free := Race.objects.select_for_update(skip_locked=True).filter(pk=race.pk).first():
        advance(free)


def _is_past(moment: datetime | None) -> bool:
    return moment is not None and moment <= context.now()


def _should_update_lobby(race: Race) -> bool:
    if race.starts_at:
        return False
    racers = _racers(race)
    return bool(_departed(race, racers)) or _next_host(race, racers) != race.host_id


def _update_lobby(race: Race) -> None:
    racers = _racers(race)
    for racer in _departed(race, racers):
        racers.remove(racer)
        seats.remove(racer)
    race.host_id = _next_host(race, racers)


def _racers(race: Race) -> list[Racer]:
    return list(race.racers.select_related("player").order_by("pk"))


def _departed(race: Race, racers: list[Racer]) -> list[Racer]:
    """Friends keep their seats: sending the link may have taken them to another app."""
    people = [racer for racer in racers if not racer.computer]
    gone = [r for r in people if race.is_public and _is_past(r.present_until + ABSENCE_LIMIT)]
    return [*racers] if gone == people else gone  # Computers leave with the last person.


def _next_host(race: Race, racers: list[Racer]) -> int | None:
    """The host, unless they are long gone and another is here. Then the first of those to join."""
    # Nobody chose the host of a race that starts by itself, so nobody waits for them.
    patience = timedelta() if race.starts_with else HOST_ABSENCE_LIMIT

    def claim(racer: Racer) -> tuple[bool, bool]:
        is_host = racer.player_id == race.host_id
        return _is_past(racer.present_until + patience * is_host), not is_host

    ranked = sorted((racer for racer in racers if not racer.computer), key=claim)
    return ranked[0].player_id if ranked else None


def _should_start(race: Race) -> bool:
    return race.status == Race.Status.WAITING and _is_past(race.starts_at)


def _start(race: Race) -> None:
    race.deal = pool.take(race.rules)  # Only now, so that nobody sees a card early.
    race.is_dealing = race.deal is None
    if race.deal is None:
        race.starts_at = context.now() + DEALING_DELAY
        return
    race.status = Race.Status.RUNNING
    Game.objects.bulk_create(
        Game(player_id=player_id, deal=race.deal, race=race, computer=level)
        for player_id, level in race.racers.values_list("player", "player__computer")
    )
    plans.begin(race)


def _should_end(race: Race) -> bool:
    """A computer's win ends nothing, because that would cut the people's own contest short."""
    if race.status != Race.Status.RUNNING:
        return False
    assert race.starts_at is not None
    statuses = _statuses(race)
    if Status.WON in statuses or _is_past(race.ends_at):
        return True
    if Status.PLAYING in statuses:
        return False
    planned = list(plans.unfinished(race).values_list("steps", flat=True))
    limit = PLANNING_LIMIT if any(planned) else FIRST_PLAN_LIMIT
    return not planned or _is_past(race.starts_at + limit)


def _statuses(race: Race) -> set[str]:
    return set(race.games.by_people().values_list("status", flat=True))


def _end(race: Race) -> None:
    assert race.deal is not None
    assert race.ends_at is not None
    race.finished_at = min(context.now(), race.ends_at)
    # Nobody waits for a computer: it gets at once the result that waiting would have given it.
    have_stopped = _statuses(race).isdisjoint({Status.WON, Status.PLAYING})
    playing.finish(race, race.ends_at if have_stopped else race.finished_at)
    unfinished = race.games.filter(status=Status.PLAYING).select_related(*snapshots.RELATED)
    # Replayed first: a long log must not keep the writer waiting for the locks below.
    open_games = [snapshots.load(record) for record in unfinished.order_by("pk")]
    # The move log's order of locks, which avoids a deadlock: players, then games, each by id.
    racers = Player.objects.filter(pk__in=race.games.values("player")).order_by("pk")
    list(racers.select_for_update(no_key=True))
    for snapshot in open_games:
        move_log.resign(snapshot, "race-over", race.finished_at)
    race.status = Race.Status.FINISHED
    ratings.rate(race, results.store(race))
    changes.publish("deal", race.deal.code)
