"""Removes what nobody will miss. `docs/deployment.md` gives the rules."""

import time
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from games.common import context
from games.models import (
    CoachResult,
    Deal,
    Entrant,
    Finding,
    Follow,
    Game,
    Look,
    Member,
    Player,
    PuzzleAttempt,
    Race,
    Racer,
)
from games.players import removal

IDLE_DAYS = 30
# Nothing records that a link was sent, and any deal's may have been. Only time can rule it out.
LINK_DAYS = 400
BATCH = 100
_PAUSE_SECONDS = 0.1  # SQLite has one writer, and a waiting one looks again this often.


class Counts(NamedTuple):
    guests: int
    lobbies: int
    deals: int
    sessions: int
    searches: int

    def __str__(self) -> str:
        return ", ".join(f"{name}: {count}" for name, count in self._asdict().items())


def run(*, idle_days: int = IDLE_DAYS, dry_run: bool = False) -> Counts:
    now = context.now()
    idle_since = now - timedelta(days=idle_days)
    act = QuerySet.count if dry_run else _remove
    # In this order, nothing goes in the run that frees it, so a dry run's counts are true.
    counts = Counts(
        searches=act(Finding.objects.filter(player__isnull=False, created_at__lt=idle_since))
        + act(CoachResult.objects.filter(created_at__lt=idle_since)),
        deals=act(_orphaned_deals(now - timedelta(days=max(LINK_DAYS, idle_days)))),
        guests=act(_idle_guests(idle_since)),
        lobbies=act(_empty_lobbies(idle_since)),
        sessions=act(Session.objects.filter(expire_date__lt=now)),
    )
    if not dry_run:
        # A crash or an outage cut these deletions short.
        for player_id in list(Player.objects.filter(is_deleted=True).values_list("pk", flat=True)):
            removal.remove(player_id)
    return counts


def _idle_guests(since: datetime) -> QuerySet[Player]:
    player = OuterRef("pk")
    # A hidden name must stay taken, whether a guest or a placeholder holds it.
    return Player.objects.filter(
        ~Exists(Game.objects.begun().filter(player=player)),
        ~Exists(Game.objects.filter(player=player, created_at__gte=since)),
        ~Exists(Game.objects.filter(player=player, race__isnull=False)),
        ~Exists(Look.objects.filter(player=player)),
        ~Exists(Racer.objects.filter(player=player)),
        ~Exists(Entrant.objects.filter(player=player)),
        ~Exists(Member.objects.filter(player=player)),
        ~Exists(Follow.objects.filter(player=player)),
        ~Exists(PuzzleAttempt.objects.filter(player=player).exclude(moves="", settled_at=None)),
        user=None,
        is_name_hidden=False,
        created_at__lt=since,
    )


def _empty_lobbies(since: datetime) -> QuerySet[Race]:
    return Race.objects.filter(
        ~Exists(Racer.objects.filter(race=OuterRef("pk"), present_until__gte=since)),
        status=Race.Status.WAITING,
        starts_at=None,
        created_at__lt=since,
    )


def _orphaned_deals(since: datetime) -> QuerySet[Deal]:
    users = (model.objects.filter(deal=OuterRef("pk")) for model in (Game, Look, Race))
    unused = Deal.objects.filter(*(~Exists(each) for each in users))
    return unused.filter(day=None, tournament=None, created_at__lt=since)


def _remove(unwanted: QuerySet[Any]) -> int:
    """In short transactions. The search for each batch takes no lock."""
    removed, keys = 0, unwanted.order_by("pk").values_list("pk", flat=True)
    batch = list(keys[:BATCH])
    while batch:
        removed += _remove_batch(unwanted, batch)
        if batch := list(keys.filter(pk__gt=batch[-1])[:BATCH]):
            time.sleep(_PAUSE_SECONDS)
    return removed


@transaction.atomic
def _remove_batch(unwanted: QuerySet[Any], keys: list[Any]) -> int:
    """Locks the rows, then asks again: a guest may be making their first move just now."""
    model = unwanted.model
    _lock(model.objects.filter(pk__in=keys))
    if model is Player:
        _lock(Game.objects.filter(player__in=keys))
    _, by_model = unwanted.filter(pk__in=keys).delete()
    return by_model.get(model._meta.label, 0)


def _lock(rows: QuerySet[Any]) -> None:
    list(rows.select_for_update().order_by("pk").values_list("pk"))
