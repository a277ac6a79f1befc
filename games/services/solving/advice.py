"""Hints, and "can I still win?"."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine import moves
from games.engine.game import Game
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.services.snapshots import Snapshot
from games.services.solving import lines
from games.services.solving.findings import Findings, is_pending
from games.solver.solution import Verdict

SEARCH_SECONDS = 1.5
WAIT_SECONDS = 15
TOO_SLOW = "The solver is busy or still starting. Try again in a moment"
_GUIDE_MOVES = 60  # A line that was left longer ago is no help to a search.


class Advice(NamedTuple):
    verdict: Verdict
    move: Move | None  # None if nothing is known to raise the score, and the stock is empty.
    score: int  # At the end of the line.
    moves_left: int


class Question:
    """One request for advice, which may have to wait for a search."""

    def __init__(self, snapshot: Snapshot, *, for_verdict: bool = False) -> None:
        self._snapshot, self._for_verdict = snapshot, for_verdict
        self._awaited: int | None = None

    def answer(self) -> Advice | None:
        """None while the solver is at work: ask again."""
        # Waiting costs one small query a turn, or it would take time from everyone's moves.
        if self._awaited is not None and is_pending(self._awaited):
            return None
        record, game = self._snapshot.record, self._snapshot.game
        findings = Findings(record.deal, record.player_id)
        if known := _known(findings, game.position, self._for_verdict):
            return known
        self._awaited = findings.ask(game.position, SEARCH_SECONDS, _earlier(game))
        return _known(findings, game.position, self._for_verdict)


def _known(findings: Findings, position: Position, for_verdict: bool) -> Advice | None:
    key = lines.key_of(position)
    line = findings.best_line(key)
    if line is None:
        return None
    verdict, left = Verdict(line.verdict), lines.moves_left(line, key)
    # Further along a line that was only the best found, a new search may well settle the matter.
    if verdict is Verdict.UNKNOWN:
        searched = findings.verdicts().get(key)
        if searched is None and (for_verdict or not left):
            return None
        verdict = searched or verdict
    move = next(lines.follow(line, position), DRAW if position.stock_left else None)
    return Advice(verdict, move, line.score, left)


def _earlier(game: Game) -> Iterator[Position]:
    position = game.position
    for move in reversed(game.line[-_GUIDE_MOVES:]):
        position = moves.take_back(position, move)
        yield position
