"""The solver's entry point."""

import math
from time import monotonic

from games.engine.position import Position
from games.engine.variants import VARIANTS, Variant
from games.solver.cells import passes
from games.solver.cells import restarts as cells
from games.solver.compiled.workspace import new_workspace
from games.solver.easier import has_easier_game, search_easier_game
from games.solver.guide import Route
from games.solver.lines import Transfer, as_moves, as_transfers, replay, without_loops
from games.solver.restarts import BeamConfig, restarts
from games.solver.search import Outcome, beam_search
from games.solver.shorten import shorten
from games.solver.solution import Guide, Solution, Verdict
from games.solver.weights import weights_for

_SHORTENING_SECONDS = 0.04  # Reserved for shortening, but at most a fifth of the budget.
_CHECKING_SECONDS = 0.008
_SCORING_WIDTH = 128
# After a pass of one of these widths fails, the easier game is searched with this many stacks.
_EASIER_STACKS = {2048: 100_000, 8192: 2_000_000}


def warm_up(variant: Variant | None = None) -> None:
    """Compile the hot loops for a game, or load them from the cache. By default, the first game."""
    if variant and variant.cells:
        passes.warm_up()
        return
    variant = next(iter(VARIANTS.values()))
    start = Position.numbered(variant, 1)
    beam_search(new_workspace(start), BeamConfig(1, weights_for(variant)), math.inf)
    search_easier_game(start._replace(drawn=len(start.stock)), 1, math.inf)


def solve(position: Position, seconds: float, guide: Guide | None = None) -> Solution:
    """Search for a win from `position` for at most `seconds`. Call `warm_up` first."""
    if has_cells := bool(position.variant.cells):
        passes.warm_up()  # It is compiled when it is first wanted, and that takes no search's time.
    deadline = monotonic() + seconds
    verdict, transfers, effort = search(
        position, Route(position, guide), deadline - min(_SHORTENING_SECONDS, seconds / 5)
    )
    if has_cells:
        # The single moves of a run may pass through a position that the line has been in.
        line = without_loops(position, as_moves(position, transfers))
    else:
        line = shorten(position, transfers, deadline - _CHECKING_SECONDS)
    scores = [reached.score for reached in replay(position, line)]
    if (scores[-1] == position.variant.card_count) != (verdict is Verdict.WINNABLE):
        raise AssertionError(f"The engine disagrees with the verdict {verdict}")
    return Solution(verdict, tuple(line[: scores.index(scores[-1])]), effort)


def search(start: Position, route: Route, deadline: float) -> tuple[Verdict, list[Transfer], int]:
    """Return the verdict, the best line before shortening, and the effort."""
    if (finish := route.finish_from(start)) is not None:
        return Verdict.WINNABLE, as_transfers(start.variant, finish), 0
    if start.variant.cells:
        found = cells.first_win(start, deadline)
        if found.verdict is Verdict.WINNABLE:
            found = cells.shortened(start, found, deadline=deadline)
        return found.verdict, passes.as_transfers(start, found), found.effort
    return _search_the_stock(start, route, deadline)


def _search_the_stock(
    start: Position, route: Route, deadline: float
) -> tuple[Verdict, list[Transfer], int]:
    work, weights = new_workspace(start, route.positions), weights_for(start.variant)
    outcomes: list[Outcome] = []
    # Pruning drops lost positions that would score well, so one pass runs without it.
    scoring_pass: BeamConfig | None = BeamConfig(_SCORING_WIDTH, weights, prune=False)
    easier_stacks = dict(_EASIER_STACKS) if has_easier_game(start.variant) else {}
    for config in restarts(weights, has_guide=bool(route.positions)):
        outcomes.append(beam_search(work, config, deadline))
        verdict = outcomes[-1].verdict
        if verdict is Verdict.UNKNOWN and config.width in easier_stacks and monotonic() < deadline:
            outcomes.append(search_easier_game(start, easier_stacks.pop(config.width), deadline))
            verdict = outcomes[-1].verdict
        is_due = verdict is Verdict.UNWINNABLE or config.width > _SCORING_WIDTH
        if scoring_pass and is_due and verdict is not Verdict.WINNABLE:
            outcomes.append(beam_search(work, scoring_pass, deadline))
            scoring_pass = None
            if verdict is Verdict.UNKNOWN:
                verdict = outcomes[-1].verdict
        if verdict is not Verdict.UNKNOWN or monotonic() >= deadline:
            break

    effort = sum(outcome.effort for outcome in outcomes)
    if verdict is not Verdict.WINNABLE:
        return verdict, max(outcomes, key=lambda outcome: outcome.score).transfers, effort
    transfers = outcomes[-1].transfers
    if outcomes[-1].score < start.variant.card_count:  # The pass ended where it joined the guide.
        joined = replay(start, as_moves(start, transfers))[-1]
        transfers += as_transfers(start.variant, route.finish_from(joined) or [])
    return verdict, transfers, effort
