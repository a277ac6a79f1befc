"""Runs one pass of the compiled search on an engine's position. Use one thread."""

from functools import cache
from math import inf
from time import monotonic
from typing import NamedTuple

import numpy as np

from games.engine.builds import EMPTY
from games.engine.cards import shift
from games.engine.position import Position
from games.engine.variants import FREECELL, Variant
from games.solver.cells import best_first
from games.solver.cells.best_first import MOST_MOVES, PAUSED, WORKSPACE, Workspace
from games.solver.cells.costs import Weights
from games.solver.cells.nodes import (
    CARDS,
    CELL,
    DECK_SIZE,
    EMPTY_COLUMN,
    HOME,
    NODE,
    NUMBERS,
    RULES,
    Node,
    Rules,
)
from games.solver.compiled.jit import new_record
from games.solver.lines import Transfer, best_split
from games.solver.solution import Verdict

_SLICE = 2_000  # Trying the moves of this many positions takes a few milliseconds.
_VERDICTS = {best_first.WON: Verdict.WINNABLE, best_first.LOST: Verdict.UNWINNABLE}
_KEYS: list[list[int]] = (
    np.random.RandomState(0).randint(1 << 62, size=RULES["keys"].shape).tolist()
)


class Pass(NamedTuple):
    weights: Weights
    nodes: int  # The most positions that it keeps.
    noise: int = 0
    oversight: float = 0  # The share of moves that it does not notice.
    seed: int = 0


class Outcome(NamedTuple):
    verdict: Verdict
    effort: int
    score: int
    moves: int  # On the way to that score, without those to a foundation.
    steps: list[list[int]]  # Each is a card, and what it goes onto.


@cache
def warm_up() -> None:
    """Compile the search, or load it from the cache."""
    Search(Position.numbered(FREECELL, 1)).run(Pass(Weights(*[0] * len(Weights._fields)), 1))


class Search:
    """Passes over one position. They share one workspace, so a new search ends the last."""

    def __init__(self, start: Position) -> None:
        self._work = _workspace()
        self._work["rules"], self._work["start"] = _rules(start.variant), _encode(start)

    def run(self, config: Pass, deadline: float = inf, most_moves: int = MOST_MOVES) -> Outcome:
        work = self._work
        work["weights"], work["most_nodes"] = config.weights, config.nodes
        work["noise"], work["oversight"] = config.noise, round(config.oversight * 256)
        work["seed"], work["most_moves"] = config.seed * 0x9E3779B97F4A7C15 % 2**63, most_moves
        status = best_first.advance(work.base, _SLICE, True)
        while status == PAUSED:
            if monotonic() >= deadline:
                work["most_nodes"] = 0
            status = best_first.advance(work.base, _SLICE, False)
        best = work["nodes"][work["best"]]
        return Outcome(
            _VERDICTS.get(status, Verdict.UNKNOWN),
            int(work["used"]),
            int(best["score"]),
            int(best["moves"]),
            work["steps"][: work["step_count"]].tolist(),
        )


def as_transfers(start: Position, outcome: Outcome) -> list[Transfer]:
    """The search does not tell piles of one kind apart. This takes the first that will do."""
    variant, piles = start.variant, [list(cards) for cards in start.piles]
    places = {card: pile for pile, cards in enumerate(piles) for card in cards}
    empty_piles = {EMPTY_COLUMN: variant.column_piles, CELL: variant.cell_piles}
    transfers = []
    for number, onto in outcome.steps:
        card = CARDS[number]
        if onto < DECK_SIZE:
            target = places[CARDS[onto]]
        elif onto == HOME and card[0] != "A":
            target = places[shift(card[0], -1) + card[1]]
        else:
            choices = empty_piles.get(onto, variant.foundation_piles)
            target = next(pile for pile in choices if not piles[pile])
        source = places[card]
        run = piles[source][piles[source].index(card) :]
        del piles[source][-len(run) :]
        piles[target] += run
        places |= dict.fromkeys(run, target)
        transfers.append(Transfer(source, target, len(run)))
    return transfers


@cache
def _workspace() -> Workspace:
    """It is 350 MB, but only the part that a search has used is in memory."""
    return new_record(WORKSPACE)


@cache
def _rules(variant: Variant) -> Rules:
    rules, build = new_record(RULES), variant.columns[0]
    takes = [sum(1 << NUMBERS[card] for card in build.takes[top]) for top in (*CARDS, EMPTY)]
    rules["columns"], rules["takes"], rules["keys"] = len(variant.columns), takes, _KEYS
    rules["parks_in_columns"] = build.starts_with is None
    for top, card in enumerate(CARDS):
        for follower in build.takes[card]:
            rules["takes_next"][top] |= takes[NUMBERS[follower]]
    for cells, spares, cards in np.ndindex(RULES["run_moves"].shape):
        if 0 < cards <= cells + 1 << spares:
            rules["run_moves"][cells, spares, cards] = best_split(cards, spares, cells)[0]
    return rules


def _encode(position: Position) -> Node:
    variant, under = position.variant, [HOME] * DECK_SIZE
    tops = [EMPTY_COLUMN] * NODE["tops"].shape[0]
    for column, pile in enumerate(variant.column_piles):
        for card in map(NUMBERS.__getitem__, position.piles[pile]):
            under[card], tops[column] = tops[column], card
    in_cells = [NUMBERS[card] for pile in variant.cell_piles for card in position.piles[pile]]
    for card in in_cells:
        under[card] = CELL
    key = home = 0
    for card, onto in enumerate(under):
        key ^= _KEYS[card][onto]
        home |= (onto == HOME) << card
    cells, free_cells = sum(1 << card for card in in_cells), variant.cells - len(in_cells)
    return (key, home, cells, under, tops, 0, 0, 0, position.score, free_cells, 0, 0)
