"""What time does to a race: it changes hosts, starts and ends.

A race has no timer of its own. Whoever reads it, and every server once a second, does what is due,
so it ends on time with nobody connected, and after a restart.
"""

import secrets
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.engine.game import Status
from games.engine.notation import RESIGN
from games.models import Game, Race, Racer
from games.services import deals, move_log, news, snapshots
from games.services.races import lobby, ratings
from games.services.snapshots import Entry

ABSENCE_LIMIT = timedelta(minutes=1)  # Then a stranger loses their seat in a public lobby.


def advance(race: Race) -> Race:
    """The race after whatever is due. Takes no lock unless something is."""
    for is_due, step in ((_needs_tidying, _tidy), (_should_start, _start), (_should_end, _end)):
        if is_due(race):
            with lobby.locked(race) as race:
                if is_due(race):
                    step(race)
    return race


def advance_all() -> None:
    games = Game.objects.filter(race=OuterRef("pk"))
    started = Race.objects.filter(
        status__in=(Race.Status.WAITING, Race.Status.RUNNING), starts_at__lte=timezone.now()
    )
    is_over = Exists(games.filter(status=Status.WON)) | ~Exists(games.filter(status=Status.PLAYING))
    for race in started.annotate(is_over=Q(is_over)):
        if race.is_over or _is_past(race.ends_at):
            advance(race)


def _is_past(moment: datetime | None) -> bool:
    return moment is not None and moment <= timezone.now()


def _needs_tidying(race: Race) -> bool:
    if race.starts_at:
        return False
    racers = list(race.racers.order_by("pk"))
    return bool(_departed(race, racers)) or _rightful_host(race, racers) != race.host_id


def _tidy(race: Race) -> None:
    racers = list(race.racers.order_by("pk"))
    for racer in _departed(race, racers):
        racers.remove(racer)
        racer.delete()
    race.host_id = _rightful_host(race, racers)


def _departed(race: Race, racers: list[Racer]) -> list[Racer]:
    """Friends keep their seats: sending the link may have taken them to another app."""
    if not race.is_public:
        return []
    return [racer for racer in racers if _is_past(racer.present_until + ABSENCE_LIMIT)]


def _rightful_host(race: Race, racers: list[Racer]) -> int | None:
    """Someone who is here, if anyone is; the present host before others; then the first to join."""
    ranked = sorted(racers, key=lambda r: (_is_past(r.present_until), r.player_id != race.host_id))
    return ranked[0].player_id if ranked else None


def _should_start(race: Race) -> bool:
    return race.status == Race.Status.WAITING and _is_past(race.starts_at)


def _start(race: Race) -> None:
    race.deal = deals.new_sealed_deal(race.rules)  # Only now, so that nobody sees a card early.
    race.status = Race.Status.RUNNING
    Game.objects.bulk_create(
        Game(player_id=racer.player_id, deal=race.deal, race=race) for racer in race.racers.all()
    )


def _should_end(race: Race) -> bool:
    if race.status != Race.Status.RUNNING:
        return False
    statuses = set(race.games.values_list("status", flat=True))
    return Status.WON in statuses or Status.PLAYING not in statuses or _is_past(race.ends_at)


def _end(race: Race) -> None:
    assert race.deal is not None
    assert race.ends_at is not None
    race.finished_at = min(timezone.now(), race.ends_at)
    playing = race.games.filter(status=Status.PLAYING).select_related(*snapshots.RELATED)
    # The end goes in each log, like a move. If a move gets in first, try again after it.
    while records := list(playing.all()):
        open_games = [each for each in map(snapshots.load, records) if _is_playing(each)]
        if open_games:
            move_log.append([_resigned(each, race.finished_at) for each in open_games])
        for record in records:
            news.publish("game", record.code)
        if not open_games:
            break
    race.status = Race.Status.FINISHED
    ratings.rate(race)
    news.publish("deal", race.deal.code)


def _is_playing(snapshot: snapshots.Snapshot) -> bool:
    return snapshot.game.status is Status.PLAYING


def _resigned(snapshot: snapshots.Snapshot, moment: datetime) -> snapshots.Snapshot:
    at = max(moment, snapshot.last.at) if snapshot.last else moment
    return snapshot.after(Entry(f"race-over-{secrets.token_hex(8)}", RESIGN, False, at))
