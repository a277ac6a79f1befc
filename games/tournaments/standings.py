"""Who stands where: by total score, and then by fewer moves. Those who made no move come last."""

from dataclasses import dataclass
from typing import Any

import orjson
from django.db.models import Aggregate, Count, Q, QuerySet, Sum, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext as _

from games.engine.game import Status
from games.models import Entrant, Game, Player, Tournament


class _Joined(Aggregate):
    """Texts with commas between them. Those of one query take the rows in the same order."""

    function, template = "STRING_AGG", "%(function)s(%(expressions)s, ',')"

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, function="GROUP_CONCAT", **context)


@dataclass(slots=True)
class Row:
    entrant_id: int
    player: Player | None
    scores: list[int | None]  # None for a deal that they have not been dealt.
    total: int = 0
    moves: int = 0
    rank: int = 0
    is_playing: bool = False

    @property
    def name(self) -> str:
        return self.player.shown_name if self.player else _("A former player")

    @property
    def played(self) -> int:
        return len(self.scores) - self.scores.count(None)

    @property
    def order(self) -> tuple[int, bool, int]:
        return -self.total, self.moves == 0, self.moves


def read(tournament: Tournament) -> list[Row]:
    """Best first, and those who share a rank in the order in which they joined."""
    entrants = Entrant.objects.filter(tournament=tournament)
    by_entrant = _players(entrants)
    if tournament.is_finished:
        stored = entrants.order_by("rank", "pk")
        fields = stored.values_list("pk", "scores", "total", "moves", "rank")
        return [
            Row(pk, by_entrant.get(pk), scores, total, moves, rank or 0)
            for pk, scores, total, moves, rank in fields
        ]
    rows = {
        pk: Row(pk, by_entrant[pk], [None] * tournament.deal_count) for pk in sorted(by_entrant)
    }
    _add_games(tournament, rows)
    return _ranked(list(rows.values()))


def store(tournament: Tournament) -> None:
    """Call once, when all the tournament's games have ended."""
    results = [
        Entrant(
            pk=row.entrant_id,
            tournament=tournament,
            rank=row.rank,
            total=row.total,
            moves=row.moves,
            scores=row.scores,
        )
        for row in read(tournament)
    ]
    # As an upsert, because `bulk_update` builds a CASE for each value, and takes ten times as long.
    Entrant.objects.bulk_create(
        results,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["rank", "total", "moves", "scores"],
    )


def _players(entrants: QuerySet[Entrant]) -> dict[int, Player]:
    """By entrant, with only what the standings show. They must not be saved."""
    fields = ("pk", "player", "player__code", "player__name", "player__is_name_hidden")
    return {
        entrant_id: Player(id=pk, code=code, name=name, is_name_hidden=is_hidden)
        for entrant_id, pk, code, name, is_hidden in entrants.values_list(*fields)
        if pk
    }


def _add_games(tournament: Tournament, rows: dict[int, Row]) -> None:
    """The database adds them up. Fetching every game would hold the GIL long enough to feel."""
    places = {pk: place - 1 for pk, place in tournament.deals.values_list("pk", "place") if place}
    games = Game.objects.filter(deal__in=places)
    for entrant_id, deal_ids, scores, total, moves, playing in games.values_list(
        "entrant"
    ).annotate(
        deal_ids=_Joined(Cast("deal", TextField())),
        scores=_Joined(Cast("score", TextField())),
        total=Sum("score"),
        all_moves=Sum("moves"),
        playing=Count("pk", filter=Q(status=Status.PLAYING)),
    ):
        if row := rows.get(entrant_id):
            row.total, row.moves, row.is_playing = total, moves, playing > 0
            for deal_id, score in zip(
                orjson.loads(f"[{deal_ids}]"), orjson.loads(f"[{scores}]"), strict=True
            ):
                row.scores[places[deal_id]] = score


def _ranked(rows: list[Row]) -> list[Row]:
    rows.sort(key=lambda row: row.order)
    first_places: dict[tuple[int, bool, int], int] = {}
    for place, row in enumerate(rows, 1):
        row.rank = first_places.setdefault(row.order, place)
    return rows
