"""Deals a stock to the coach, a card at a time. No other part of the coach is given a stock."""

from games.coach.compiled.turns import play_stock
from games.coach.learned import searching
from games.coach.learned.playing import advise
from games.coach.levels import Style
from games.coach.view import View
from games.engine.position import Position
from games.solver.compiled.rules import card_numbers
from games.solver.lines import replay


def final_score(opening: Position, style: Style, seed: int) -> int:
    """Without rollouts. It is much faster than asking for each turn's advice."""
    work = searching.prepare(View.of(opening), style, seed)
    numbers = card_numbers(opening.variant)
    work["order"][: opening.stock_left] = [numbers[card] for card in opening.stock[opening.drawn :]]
    return play_stock(work.base)


def follow_advice(position: Position, level: int, seed: int) -> tuple[int, int]:
    """The final score, and the number of moves made."""
    made = 0
    while moves := advise(View.of(position), level, seed):
        position, made = replay(position, moves)[-1], made + len(moves)
    return position.score, made
