"""A tournament as the API, the socket and its page give it. It holds scores, and no card."""

from typing import Any, NamedTuple

from django.utils.translation import get_language

from games.common.api import Json
from games.common.paging import nearest_page
from games.models import Game, Tournament
from games.tournaments import progress, standings
from games.tournaments.standings import Row

ROWS_A_PAGE = 50


class Summary(NamedTuple):
    """Read once, and then shown to each viewer."""

    tournament: Tournament
    rows: list[Row]
    indexes: dict[int, int]  # Into `rows`, by player.
    views: dict[str | None, dict[int, Json]]  # By language and entrant, for the rows shown so far.

    def row_of(self, player_id: int | None) -> Row | None:
        index = self.indexes.get(player_id or 0)
        return None if index is None else self.rows[index]

    def page_for(self, viewer_id: int | None, number: int = 1) -> list[Row]:
        """With the viewer's own row, wherever it lies."""
        page = nearest_page(number, len(self.rows), ROWS_A_PAGE)
        own = self.indexes.get(viewer_id or 0)
        return [self.rows[index] for index in sorted({*page} if own is None else {*page, own})]


def advance_and_read(tournament: Tournament) -> Summary:
    tournament = progress.advance(Tournament.objects.select_related("club").get(pk=tournament.pk))
    rows = standings.read(tournament)
    indexes = {row.player.pk: index for index, row in enumerate(rows) if row.player}
    return Summary(tournament, rows, indexes, {})


def view(summary: Summary, viewer_id: int | None, rows: list[Row]) -> Json:
    """It makes no query, so that a socket can call it."""
    tournament, built = summary.tournament, summary.views.setdefault(get_language(), {})
    return {
        "type": "tournament",
        "code": tournament.code,
        "name": tournament.title,
        "variant": tournament.variant,
        "deals": tournament.deal_count,
        "status": tournament.status,
        "opens_at": tournament.opens_at.timestamp(),
        "closes_at": tournament.closes_at.timestamp(),
        "players": len(summary.rows),
        "standings": [_shown_row(built, row, viewer_id) for row in rows],
    }


def replays_view(tournament: Tournament, rows: list[Row]) -> dict[str, list[Any]] | None:
    """Each deal's par, and the games behind these rows. None until the tournament has finished."""
    if not tournament.is_finished:
        return None
    places = range(1, tournament.deal_count + 1)
    deals = {deal.place: deal for deal in tournament.deals.all()}
    games = Game.objects.filter(entrant__in=[row.entrant_id for row in rows], moves__gt=0)
    codes = {
        (who, at): code for who, at, code in games.values_list("entrant", "deal__place", "code")
    }
    return {
        "deals": [deals[place].code if place in deals else None for place in places],
        "par": [deals[place].par if place in deals else None for place in places],
        "par_moves": [deals[place].par_moves if place in deals else None for place in places],
        "games": [[codes.get((row.entrant_id, place)) for place in places] for row in rows],
    }


def _shown_row(built: dict[int, Json], row: Row, viewer_id: int | None) -> Json:
    """All the followers are sent the same page at once, so it is built once for each language."""
    if row.entrant_id not in built:
        built[row.entrant_id] = _row_view(row)
    shared = built[row.entrant_id]
    return shared | {"mine": True} if row.player and row.player.pk == viewer_id else shared


def _row_view(row: Row) -> Json:
    return {
        "rank": row.rank,
        "player": row.name,
        "profile": row.player and row.player.code,
        "avatar": row.player and row.player.avatar,
        "total": row.total,
        "moves": row.moves,
        "scores": [score or 0 for score in row.scores],
        "played": row.played,
        "playing": row.is_playing,
        "mine": False,
    }
