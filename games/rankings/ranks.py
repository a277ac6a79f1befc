"""One page of a leaderboard, with ranks that carry on across pages."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from django.core.paginator import Page
from django.db.models import Q, QuerySet

from games.common.paging import nearest_page
from games.models import Game, PlayerRating, Rating, Tally

Entry = TypeVar("Entry", Game, PlayerRating, Rating, Tally)


class Row(NamedTuple, Generic[Entry]):
    rank: int
    entry: Entry
    is_mine: bool
    is_apart: bool = False  # The viewer's own row, brought in from another page.
    is_late: bool = False  # On a daily: a clean result that came after it had closed.
    has_replay: bool = True  # A loss that has been reopened has none until it ends again.


class Held(NamedTuple):
    """The viewer's own result, which a list has left out as suspect play."""

    entry: Game
    explanation: str


class Board(NamedTuple, Generic[Entry]):
    rows: list[Row[Entry]]  # One page, and the viewer's own row wherever it lies.
    players: int
    page: "Page[int]"
    mark: str = ""  # For a deal: it changes whenever the results do.
    has_held: bool = False  # Whether any result that belongs on it is held back.
    shows_held: bool = True
    held: Held | None = None

    @property
    def mine(self) -> Row[Entry] | None:
        return next((row for row in self.rows if row.is_mine), None)

    @property
    def my_page(self) -> int | None:
        """The page on which the viewer's rank begins."""
        return (self.mine.rank - 1) // self.page.paginator.per_page + 1 if self.mine else None


def ranked(
    entries: QuerySet[Entry], order: Sequence[str], viewer_id: int | None, page: int, size: int
) -> Board[Entry]:
    """Rank one entry for each player. Those that are equal in `order` share a rank."""
    players = entries.count()
    shown = nearest_page(page, players, size)
    if not players:
        return Board([], 0, shown)

    def rank_of(entry: Entry) -> int:
        return entries.filter(_ahead_of(entry, order)).count() + 1

    # Ids first: the rows before a deep page are then skipped without being joined to anything.
    ids = entries.order_by(*order, "pk").values("pk")
    start, stop = shown[0], shown[-1] + 1
    is_nearer_the_end = players - stop < start
    ids = ids.reverse()[players - stop : players - start] if is_nearer_the_end else ids[start:stop]
    found = entries.model._default_manager.filter(pk__in=ids).select_related("player")
    rows: list[Row[Entry]] = []
    for place, entry in enumerate(found.order_by(*order, "pk"), start=start + 1):
        if not rows:
            rank = 1 if place == 1 else rank_of(entry)  # A tie may begin on an earlier page.
        elif _key(entry, order) != _key(rows[-1].entry, order):
            rank = place
        rows.append(Row(rank, entry, entry.player_id == viewer_id))

    if viewer_id is not None and not any(row.is_mine for row in rows):
        for mine in entries.filter(player=viewer_id).select_related("player")[:1]:
            own = Row(rank_of(mine), mine, is_mine=True, is_apart=True)
            is_above = rows and (own.rank, mine.pk) < (rows[0].rank, rows[0].entry.pk)
            rows.insert(0 if is_above else len(rows), own)
    return Board(rows, players, shown)


def _key(entry: Entry, order: Sequence[str]) -> list[int]:
    return [getattr(entry, term.lstrip("-")) for term in order]


def _ahead_of(entry: Entry, order: Sequence[str]) -> Q:
    ahead, level = Q(), Q()
    for term, value in zip(order, _key(entry, order), strict=True):
        field = term.lstrip("-")
        ahead |= level & Q((f"{field}__{'lt' if term == field else 'gt'}", value))
        level &= Q((field, value))
    return ahead
