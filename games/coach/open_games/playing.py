"""The five levels. The weaker two give up soon, and the others differ in the moves they need."""

from games.coach.levels import BEST, check_level
from games.engine.notation import Move
from games.engine.position import Position
from games.solver.cells import restarts
from games.solver.cells.passes import Outcome, Pass, Search, as_transfers
from games.solver.cells.weights import weights_for
from games.solver.lines import as_moves, replay
from games.solver.solution import Verdict

MOST_NODES = 200_000
_WEAK = {1: (150, 0.15), 2: (500, 0.08)}  # The positions that it keeps, and the moves it overlooks.
_NOISE = 100
_SHORTENING_PASSES = {3: 0, 4: 1, BEST: 6}


def advise(position: Position, level: int, seed: int = 0) -> list[Move]:
    """A win, or else the way to the best score that this level finds."""
    return line_of(position, search(position, level, seed))


def is_weak(level: int) -> bool:
    """Whether it overlooks moves, so that its games vary with the seed."""
    return check_level(level) in _WEAK


def search(position: Position, level: int, seed: int = 0, most_nodes: int = MOST_NODES) -> Outcome:
    if is_weak(level):
        nodes, oversight = _WEAK[level]
        quick = weights_for(position.variant).quick
        return Search(position).run(Pass(quick, nodes, _NOISE, oversight, seed))
    found = restarts.first_win(position, most_nodes=most_nodes)
    if found.verdict is Verdict.WINNABLE:
        return restarts.shortened(position, found, _SHORTENING_PASSES[level])
    return found


def line_of(position: Position, outcome: Outcome) -> list[Move]:
    return as_moves(position, as_transfers(position, outcome))


def play_out(position: Position, level: int, seed: int) -> tuple[int, int]:
    """The score and the number of moves with which this level ends a game."""
    made = 0
    while line := advise(position, level, seed):
        position, made = replay(position, line)[-1], made + len(line)
    return position.score, made
