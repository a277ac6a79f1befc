"""The passes that find a win, and those that shorten it. The clock can only cut them short."""

from collections.abc import Iterator
from math import inf
from time import monotonic

from games.engine.position import Position
from games.engine.variants import Variant
from games.solver.cells.best_first import MOST_NODES
from games.solver.cells.passes import Outcome, Pass, Search
from games.solver.cells.weights import weights_for
from games.solver.solution import Verdict

_NOISE_IN_CARDS = 4
_SHORTENING_NOISE = 20
# A search that has not won soon is usually deep in a dead end, so starting again is quicker.
_NODES = (1_000, 1_000, 1_000, 1_500, 1_500, 3_000, 3_000, 6_000, 12_000, 200_000, MOST_NODES)
_SHORTENING_NODES = 12_000


def first_win(start: Position, deadline: float = inf, most_nodes: int = MOST_NODES) -> Outcome:
    """Or else the best score found. The effort is that of all the passes."""
    search, effort, best = Search(start), 0, None
    for config in _passes(start.variant, most_nodes):
        outcome = search.run(config, deadline)
        effort += outcome.effort
        if best is None or outcome.score > best.score:
            best = outcome
        if outcome.verdict is not Verdict.UNKNOWN or monotonic() >= deadline:
            break
    assert best is not None
    return best._replace(verdict=outcome.verdict, effort=effort)


def shortened(start: Position, win: Outcome, passes: int = 1, deadline: float = inf) -> Outcome:
    """Each pass that succeeds makes the next one care more about the number of moves."""
    search, weights = Search(start), weights_for(start.variant).short
    move = weights.move
    for seed in range(passes):
        if not win.moves:
            break
        nodes, noise = _SHORTENING_NODES * (1 + seed), _SHORTENING_NOISE if seed else 0
        config = Pass(weights._replace(move=move), nodes, noise, seed=seed)
        outcome = search.run(config, deadline, most_moves=win.moves - 1)
        if outcome.verdict is Verdict.WINNABLE:
            win, move = outcome._replace(effort=win.effort), move * 5 // 4
        else:
            move = move * 7 // 8
    return win


def _passes(variant: Variant, most_nodes: int) -> Iterator[Pass]:
    quick = weights_for(variant).quick
    for seed, nodes in enumerate(each for each in _NODES if each <= most_nodes):
        yield Pass(quick, nodes, _NOISE_IN_CARDS * quick.card if seed else 0, seed=seed)
