"""The passes of the beam search, from the narrowest on."""

import math
from time import monotonic

from games.engine.position import Position
from games.engine.variants import SIXTY_THIEVES
from games.solver.beam.easier import has_easier_game, search_easier_game
from games.solver.beam.restarts import BeamConfig, restarts
from games.solver.beam.search import Outcome, beam_search
from games.solver.beam.shorten import shorten
from games.solver.beam.weights import weights_for
from games.solver.compiled.workspace import new_workspace
from games.solver.guide import Route
from games.solver.lines import Transfer, as_moves, as_transfers, replay
from games.solver.solution import Solution, Verdict

_SHORTENING_SECONDS = 0.04  # Reserved for shortening, but at most a fifth of the budget.
_CHECKING_SECONDS = 0.008
_SCORING_WIDTH = 128
# After a pass of one of these widths fails, the easier game is searched with this many stacks.
_EASIER_STACKS = {2048: 100_000, 8192: 2_000_000}


def warm_up() -> None:
    start = Position.numbered(SIXTY_THIEVES, 1)
    beam_search(new_workspace(start), BeamConfig(1, weights_for(SIXTY_THIEVES)), math.inf)
    search_easier_game(start._replace(drawn=len(start.stock)), 1, math.inf)


def find(start: Position, route: Route, deadline: float) -> Solution:
    reserve = min(_SHORTENING_SECONDS, (deadline - monotonic()) / 5)
    verdict, transfers, effort = search(start, route, deadline - reserve)
    return Solution(verdict, tuple(shorten(start, transfers, deadline - _CHECKING_SECONDS)), effort)


def search(start: Position, route: Route, deadline: float) -> tuple[Verdict, list[Transfer], int]:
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
    if outcomes[-1].score < start.variant.goal:  # The pass ended where it joined the guide.
        joined = replay(start, as_moves(start, transfers))[-1]
        transfers += as_transfers(start.variant, route.finish_from(joined) or [])
    return verdict, transfers, effort
