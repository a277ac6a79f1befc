"""Which tournaments a visitor is offered. One that a player made is known only by its link."""

from datetime import timedelta

from django.db.models import Count, Exists, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce

from games.common import context, periods
from games.engine.game import Status
from games.models import Entrant, Member, Tournament
from games.models.social.tournament import TournamentQuerySet

MOST_LISTED = 30


def open_now(player_id: int | None) -> list[Tournament]:
    """The site's own, and those of the player and their clubs. The first to close comes first."""
    now = context.now()
    return _listed(_offered(player_id).filter(opens_at__lte=now), player_id, "closes_at")


def upcoming(player_id: int | None) -> list[Tournament]:
    now = context.now()
    return _listed(_offered(player_id).filter(opens_at__gt=now), player_id, "opens_at")


def finished(player_id: int | None) -> list[Tournament]:
    """The player's own, and last week's of the site's."""
    last_week = periods.week_name(periods.today() - timedelta(weeks=1))
    weekly = Tournament.objects.filter(week=last_week).exclude(week="").values_list("pk", flat=True)
    own = Entrant.objects.filter(player=player_id or 0, rank__isnull=False).order_by("-pk")
    ids = [*weekly, *own.values_list("tournament", flat=True)[:MOST_LISTED]]
    return _listed(_played(Tournament.objects.filter(pk__in=ids)), player_id, "-closes_at")


def of_club(club_id: int, player_id: int | None) -> tuple[list[Tournament], list[Tournament]]:
    """Those that have not finished, and the latest that have."""
    held = Tournament.objects.filter(club=club_id)
    current = _listed(held.unfinished(), player_id, "closes_at")
    return current, _listed(_played(held), player_id, "-closes_at")


def _played(tournaments: TournamentQuerySet) -> TournamentQuerySet:
    """Those that have finished, unless nobody made a move in them."""
    results = Entrant.objects.filter(tournament=OuterRef("pk"), moves__gt=0)
    return tournaments.filter(Exists(results))


def _offered(player_id: int | None) -> TournamentQuerySet:
    clubs = Member.objects.filter(player=player_id or 0).values("club")
    entries = Entrant.objects.filter(player=player_id or 0).values("tournament")
    is_offered = ~Q(week="") | Q(pk__in=entries) | Q(club__in=clubs)
    return Tournament.objects.unfinished().filter(is_offered, closes_at__gt=context.now())


def _listed(tournaments: TournamentQuerySet, player_id: int | None, order: str) -> list[Tournament]:
    """Sets `players` on each, and the viewer's `played` deals and final `rank`, or None."""
    entrants = Entrant.objects.filter(tournament=OuterRef("pk"))
    own = entrants.filter(player=player_id or 0)
    ended = Count("games", filter=~Q(games__status=Status.PLAYING))
    counted = tournaments.visible_to(player_id).annotate(
        players=Coalesce(
            Subquery(entrants.values("tournament").annotate(n=Count("pk")).values("n")), 0
        ),
        played=Subquery(own.annotate(n=ended).values("n")),
        rank=Subquery(own.values("rank")),
    )
    return list(counted.select_related("club").order_by(order, "pk")[:MOST_LISTED])
