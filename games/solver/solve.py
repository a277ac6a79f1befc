"""The solver's entry point."""

import math
from time import monotonic

from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.solver.compiled.workspace import new_workspace
from games.solver.guide import Route
from games.solver.lines import Transfer, as_moves, as_transfers, replay
from games.solver.restarts import Plan, plans
from games.solver.search import Outcome, run_sweep
from games.solver.shorten import shorten
from games.solver.solution import Guide, Solution, Verdict
from games.solver.weights import weights_for

_SHORTENING_SECONDS = 0.04  # Kept back from the search, or a fifth of a small budget.
_CHECKING_SECONDS = 0.008
_SCORING_WIDTH = 128


def warm_up() -> None:
    """Compile the hot loop, or load it from the cache."""
    variant = next(iter(VARIANTS.values()))
    start = Position.numbered(variant, 1)
    run_sweep(new_workspace(start), Plan(1, weights_for(variant)), math.inf)


def solve(position: Position, seconds: float, guide: Guide | None = None) -> Solution:
    """Whether `position` can be won, as far as `seconds` can tell. Call `warm_up` first."""
    deadline = monotonic() + seconds
    verdict, transfers, effort = search(
        position, Route(position, guide), deadline - min(_SHORTENING_SECONDS, seconds / 5)
    )
    line = shorten(position, transfers, deadline - _CHECKING_SECONDS)
    scores = [reached.score for reached in replay(position, line)]
    if (scores[-1] == position.variant.card_count) != (verdict is Verdict.WINNABLE):
        raise AssertionError(f"The engine disagrees with the verdict {verdict}")
    return Solution(verdict, tuple(line[: scores.index(scores[-1])]), effort)


def search(start: Position, route: Route, deadline: float) -> tuple[Verdict, list[Transfer], int]:
    """The verdict, the best line as it was found, and the effort."""
    if (finish := route.finish_from(start)) is not None:
        return Verdict.WINNABLE, as_transfers(start.variant, finish), 0
    space, weights = new_workspace(start, route.positions), weights_for(start.variant)
    outcomes: list[Outcome] = []
    # Pruning drops lost positions that would score well, so one sweep is made without it.
    for_score: Plan | None = Plan(_SCORING_WIDTH, weights, prune=False)
    for plan in plans(weights, has_guide=bool(route.positions)):
        outcomes.append(run_sweep(space, plan, deadline))
        verdict = outcomes[-1].verdict
        is_due = verdict is Verdict.UNWINNABLE or plan.width > _SCORING_WIDTH
        if for_score and is_due and verdict is not Verdict.WINNABLE:
            outcomes.append(run_sweep(space, for_score, deadline))
            for_score = None
            if verdict is Verdict.UNKNOWN:
                verdict = outcomes[-1].verdict
        if verdict is not Verdict.UNKNOWN or monotonic() >= deadline:
            break

    effort = sum(outcome.effort for outcome in outcomes)
    if verdict is not Verdict.WINNABLE:
        return verdict, max(outcomes, key=lambda outcome: outcome.score).transfers, effort
    transfers = outcomes[-1].transfers
    if outcomes[-1].score < start.variant.card_count:  # The sweep ended on joining the guide.
        joined = replay(start, as_moves(start, transfers))[-1]
        transfers += as_transfers(start.variant, route.finish_from(joined) or [])
    return verdict, transfers, effort
