"""Hints, and "Can I still win?". The socket and HTTP both ask here."""

from itertools import islice
from typing import NamedTuple

from games.engine import moves
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.fair_play import solver_help
from games.hints.searches import Searches, drop_search, is_pending
from games.records.snapshots import Snapshot
from games.solver.solution import Verdict
from games.workers import lines

SEARCH_SECONDS = 1.5
_GUIDE_MOVES = 60  # A line that was left longer ago is no help to a search.


class Hint(NamedTuple):
    verdict: Verdict
    move: Move | None  # None if nothing is known to raise the score, or to show a new card.
    score: int  # At the end of the line.
    moves_left: int


class HintRequest:
    """One request for a hint, which may have to wait for a search. Its methods make queries."""

    def __init__(
        self, snapshot: Snapshot, *, verdict_only: bool = False, keep_clean: bool = False
    ) -> None:
        """Raises if the game's player may not have help."""
        solver_help.require(snapshot.record, snapshot.record.player_id, keep_clean=keep_clean)
        self.snapshot, self._verdict_only = snapshot, verdict_only
        self._search_id: int | None = None
        self._hint: Hint | None = None

    @property
    def is_ready(self) -> bool:
        return self._hint is not None

    def advance(self) -> bool:
        """Finds the hint, or starts a search for it. Call it again until it returns True."""
        # While waiting, this is the only query. More would take time from everyone's moves.
        if self._search_id is not None and is_pending(self._search_id):
            return False
        record, game = self.snapshot.record, self.snapshot.game
        searches = Searches(record.deal, record.player_id)
        self._hint = _known_hint(searches, game.position, self._verdict_only)
        if self._hint is None:
            earlier = islice(game.earlier_positions(), _GUIDE_MOVES)
            self._search_id = searches.start(game.position, SEARCH_SECONDS, earlier)
            self._hint = _known_hint(searches, game.position, self._verdict_only)
        return self.is_ready

    def abandon(self) -> None:
        """Call this when nobody waits for the hint any more."""
        if self._search_id is not None:
            drop_search(self._search_id)

    def reveal(self) -> Hint:
        """The only way to the hint, so that no player sees one without it being recorded."""
        assert self._hint is not None
        solver_help.record_help(self.snapshot.record, self.snapshot.record.player_id)
        return self._hint


def _known_hint(searches: Searches, position: Position, verdict_only: bool) -> Hint | None:
    key = lines.key_of(position)
    line = searches.best_line(key)
    if line is None:
        return None
    verdict, left = Verdict(line.verdict), lines.moves_left(line, key)
    # Further along a line that was only the best found, a new search may well settle the matter.
    if verdict is Verdict.UNKNOWN:
        searched = searches.verdicts().get(key)
        if searched is None and (verdict_only or not left):
            return None
        verdict = searched or verdict
    move = next(lines.follow(line, position), None) or _towards_a_new_card(position)
    return Hint(verdict, move, line.score, left)


def _towards_a_new_card(position: Position) -> Move | None:
    """Each of these moves is a step that cannot be repeated, so they make no loop."""
    legal = moves.legal_moves(position)
    for move in legal if position.face_down else ():
        if move != DRAW and moves.reveals(position, move):
            return move
    if not position.stock_left or position.redeals:
        return None
    if DRAW in legal:
        return DRAW
    # The stock waits for an empty column to be filled.
    empty = position.piles[1:].count(())
    return next((m for m in legal if moves.make(position, m).piles[1:].count(()) < empty), None)
