"""The heuristic: the cost of a pile at a given depth. A position costs the sum of its piles."""

from math import sqrt

from games.solver.compiled.gaps import count_exits, count_gaps, find_exit_depth
from games.solver.compiled.jit import Record, compiled
from games.solver.compiled.piles import UNKNOWN
from games.solver.compiled.rules import NO_CARD, STEPS, Rules
from games.solver.compiled.workspace import Workspace

_LAST = STEPS - 1
_SOON, _LATER = 6, 20  # The heuristic looks this many draws ahead.


@compiled
def column_cost(work: Workspace, pile: Record) -> float:
    rules, problem, piles, depth = work.rules, work.problem, work.piles, work.progress.depth
    weights = work.weights[depth]
    if pile.top == NO_CARD:
        return 0.0
    cost = weights.column_used
    if pile.top % STEPS:
        cost -= weights.next_card_coming * problem.coming[depth, rules.place[pile.top] - 1]
    runs_above = heads_above = 0
    while pile.top != NO_CARD:
        place, step = rules.place[pile.top], pile.top % STEPS
        earliness = (_LAST - step) / _LAST
        cost += weights.column_card
        cost += runs_above * weights.buried_early * earliness
        cost += runs_above * weights.buried_ready * problem.ready[depth, place]
        if heads_above >> place + 1 & (1 << _LAST - step) - 1:
            cost += weights.blocker  # This card lies under one that must go home after it.
        below = piles[pile.rest]
        if below.top == NO_CARD:
            cost += weights.early_base * earliness
        elif pile.run == 1:
            cost += weights.column_run
            if step == _LAST:
                cost += weights.last_on_top
            else:
                cost += weights.parent_hidden * problem.hidden[depth, place + 1] / rules.copies
            runs_above += 1
            heads_above |= 1 << place
        pile = below
    return float(cost + weights.column_mixed * sqrt(runs_above))


@compiled
def empty_column_cost(empty_columns: int, weights: Record) -> int:
    """The first empty column is worth the most."""
    return int(weights.no_empty_column * 2 / (2 + empty_columns))


@compiled
def waste_cost(work: Workspace, pile: Record) -> float:
    """Also sets the pile's `exit_depth` and `fixed_cost`, so the pile under it must come first."""
    rules, problem, piles, counts = work.rules, work.problem, work.piles, work.counts
    lanes, depth, end, weights = (
        rules.lanes,
        work.progress.depth,
        problem.last_depth,
        work.weights,
    )
    if pile.top == NO_CARD:
        pile.exit_depth, pile.fixed_cost = end, 0
        return 0.0
    for place in range(lanes * STEPS):
        counts[place] = 0
    size, below = 1, piles[pile.rest]
    while below.top != NO_CARD:
        counts[rules.place[below.top]] += 1
        size, below = size + 1, piles[below.rest]

    below, is_new = piles[pile.rest], pile.exit_depth == UNKNOWN
    if is_new:
        pile.exit_depth = find_exit_depth(
            lanes,
            problem.max_gaps,
            counts,
            pile.top,
            problem.stock,
            problem.hidden,
            depth,
            below.exit_depth,
        )
        pile.fixed_cost = below.fixed_cost + _exit_cost(work, pile)
    counts[rules.place[pile.top]] += 1
    gaps_last, waiting_last = count_gaps(lanes, counts, problem.hidden[end])
    if is_new:
        pile.fixed_cost += _fixed_cost(rules, pile, below, gaps_last, waiting_last, weights[end])

    _, waiting_now = count_gaps(lanes, counts, problem.hidden[depth])
    gaps_soon, _ = count_gaps(lanes, counts, problem.hidden[min(end, depth + _SOON)])
    gaps_later, waiting_later = count_gaps(lanes, counts, problem.hidden[min(end, depth + _LATER)])
    now = weights[depth]
    return float(
        pile.fixed_cost
        + now.waste_card * size
        + now.early_exit * (end - max(depth, pile.exit_depth))
        + now.gaps_soon * gaps_soon
        + now.gaps_later * gaps_later
        + now.gaps_last * gaps_last
        + now.waiting_now * waiting_now
        + now.waiting_later * waiting_later
    )


@compiled
def _exit_cost(work: Workspace, pile: Record) -> float:
    """A card that has few chances to leave the waste is likely to miss them all."""
    problem, depth = work.problem, work.progress.depth
    weights = work.weights[problem.last_depth]
    weight = weights.few_exits if pile.exit_depth < problem.last_depth else weights.few_exits_last
    if not weight:
        return 0.0
    exits = count_exits(problem, work.rules.lanes, work.counts, pile.top, depth, pile.exit_depth)
    return float(weight / sqrt(exits)) if exits else 0.0


@compiled
def _fixed_cost(
    rules: Rules, pile: Record, below: Record, gaps: int, waiting: int, weights: Record
) -> float:
    """Estimate how hard it will be to clear this waste's top card once the stock is empty."""
    cost = weights.waste_early * (_LAST - pile.top % STEPS) / _LAST
    cost += weights.clearing_gaps * gaps + weights.clearing_waiting * waiting
    cost += weights.clearing_gaps_squared * gaps * gaps / rules.columns
    if below.top != NO_CARD and abs(below.top - pile.top) == 1:
        cost -= weights.waste_link
    return float(cost)
