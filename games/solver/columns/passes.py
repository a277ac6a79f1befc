"""Runs the compiled search on an engine's position. Use one thread."""

from collections.abc import Sequence
from functools import cache
from math import inf
from time import monotonic
from typing import NamedTuple

from games.engine import moves
from games.engine.builds import EMPTY
from games.engine.cards import FACE_DOWN, SUITS
from games.engine.notation import ANY_FOUNDATION, DRAW, Move, Parts
from games.engine.position import Position
from games.engine.variants import Variant
from games.solver.columns import MOST_COLUMNS, beam
from games.solver.columns.cost_tables import costs_for
from games.solver.columns.table import (
    DEAL,
    FACES,
    FLOOR,
    HOME,
    MOST_CARDS,
    NO_FACE,
    RULES,
    TABLE,
    UNKNOWN,
    Rules,
    Table,
    unpack,
)
from games.solver.columns.weights import Weights
from games.solver.columns.workspace import MOST_NODES, WORKSPACE, Workspace
from games.solver.compiled.jit import new_record

NUMBERS = {EMPTY: UNKNOWN} | {face: number for number, face in enumerate(FACES)}
_SLICE = 5_000  # This many entries take a few milliseconds.


class Pass(NamedTuple):
    weights: Weights
    width: int  # The most positions in a layer.
    patience: int  # A stage ends after this many layers with no cheaper position.
    nodes: int = MOST_NODES  # The most positions in all.
    is_thorough: bool = False  # Whether it tries the moves that are seldom of use.
    options: int = 0  # For the coach: how many ways to reveal a card it looks for.
    oversight: float = 0  # The share of moves that it does not notice.
    noise: int = 0  # Up to this much is added to each cost.
    seed: int = 0


class Search:
    """Passes over one position. They share one workspace, so a new search ends the last."""

    def __init__(self, start: Position) -> None:
        self.start, self.work = start, _workspace()
        self.work["rules"] = _rules(start.variant)
        faces, self.work["start"][0] = encode(start)
        self.work["rules"]["faces"][: len(faces)] = faces

    def configure(self, config: Pass) -> None:
        work = self.work
        work["costs"] = costs_for(self.start.variant, config.weights)
        work["width"], work["patience"] = config.width, config.patience
        work["most_nodes"], work["is_thorough"] = min(config.nodes, MOST_NODES), config.is_thorough
        work["options"], work["oversight"] = config.options, round(config.oversight * 256)
        work["noise"], work["seed"] = config.noise, config.seed * 0x9E3779B97F4A7C15 % 2**63

    def run(self, config: Pass, deadline: float = inf) -> None:
        self.configure(config)
        has_ended = beam.advance(self.work.base, _SLICE, True, -1)
        while not has_ended:
            if monotonic() >= deadline:
                self.work["most_nodes"] = 0
            has_ended = beam.advance(self.work.base, _SLICE, False, -1)

    @property
    def best_score(self) -> int:
        return int(self.work["nodes"][self.work["best"]]["score"])

    @property
    def options(self) -> range:
        """The nodes that end the coach's turn, the cheapest first."""
        return range(self.work["used"] - self.work["option_count"], self.work["used"])

    def best_line(self) -> list[int]:
        return self.line_to(self.work["best"])

    def line_to(self, node: int) -> list[int]:
        work = self.work
        beam.advance(work.base, 0, False, int(node))
        line: list[int] = work["line"][: work["line_length"]].tolist()
        return line


def as_moves(start: Position, line: Sequence[int]) -> list[Move]:
    written: list[Move] = []
    position, made = start, 0
    for move in line:
        source, target, cards = unpack(move)
        name = ANY_FOUNDATION if target == HOME else f"t{target + 1}"
        written.append(DRAW if move == DEAL else str(Parts(f"t{source + 1}", name, cards)))
        if target == HOME:  # The engine chooses the foundation.
            for each in written[made:-1]:
                position = moves.make(position, each)
            made, written[-1] = len(written) - 1, moves.check(position, written[-1])
    return written


@cache
def _workspace() -> Workspace:
    """It is 850 MB, but only the part that a search has used is in memory."""
    return new_record(WORKSPACE)


@cache
def _rules(variant: Variant) -> Rules:
    rules, takes = new_record(RULES), variant.columns[0].takes
    rules["columns"], rules["goal"] = len(variant.columns), variant.goal
    rules["row"], rules["needs_full_columns"] = (
        variant.stock.cards,
        variant.stock.needs_full_columns,
    )
    rules["lifts_any"], rules["removes_runs"] = variant.lifts == "any", variant.removes_runs
    for face, top in (*enumerate(FACES), (NO_FACE, EMPTY)):
        rules["takes"][face] = sum(1 << NUMBERS[card] for card in takes[top])
    rules["faces"] = NO_FACE
    return rules


def encode(position: Position) -> tuple[list[int], Table]:
    """The face of each card, and the table."""
    variant, table = position.variant, new_record(TABLE)
    faces = [NUMBERS[card] for card in reversed(position.stock[position.drawn :])]
    under, tops = [0] * MOST_CARDS, list(range(FLOOR, FLOOR + MOST_COLUMNS))
    heights, down = [0] * MOST_COLUMNS, [0] * MOST_COLUMNS
    for column, pile in enumerate(variant.column_piles):
        cards = position.piles[pile]
        heights[column], down[column] = len(cards), cards.count(FACE_DOWN)
        secrets = position.face_down[pile][: down[column]] if down[column] else ()
        for card in secrets + cards[down[column] :]:
            under[len(faces)], tops[column] = tops[column], len(faces)
            faces.append(NUMBERS[card])
    table["under"], table["tops"], table["heights"], table["down"] = under, tops, heights, down
    for pile in () if variant.removes_runs else variant.foundation_piles:
        if cards := position.piles[pile]:
            table["home"][SUITS.index(cards[-1][1])] = len(cards)
    table["score"], table["stock"] = position.score, position.stock_left
    table["hidden"] = position.stock_left + sum(down)
    return faces, table
