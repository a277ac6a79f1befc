"""The coach's turns in a game of clearing. Use one thread."""

from functools import cache

from games.coach.clearing import rollouts
from games.coach.clearing.quick_play import COACH, NO_STEP, Coach
from games.coach.clearing.styles import FINAL_EFFORT, GREEDY, Style, style_of, weights_for
from games.coach.levels import BEST
from games.coach.sampling.samples import sample
from games.coach.view import View
from games.engine import moves
from games.engine.moves.legal import why_no_draw
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.engine.variants import WASTE
from games.solver.clearing.encoding import Encoding
from games.solver.clearing.method import best_line
from games.solver.compiled.jit import new_record

ROLLOUTS = 100

_LAST_LOOK = 200  # Positions. It looks so far for a way to score before it gives up.


def advise(view: View, level: int, seed: int) -> list[Move]:
    # The hidden cards are a guess, and the turn ends as soon as one of them shows.
    start, style = sample(view, 0), style_of(view.variant, level)
    if start.is_won:
        return []
    if style.effort and not view.unseen:
        return list(best_line(start, most_effort=style.effort).moves)
    return _play_turn(start, style, seed) or _to_next_score(start)


def rollout(position: Position) -> int:
    coach = load(Encoding(position), position, style_of(position.variant, BEST), 0)
    return position.variant.goal - rollouts.cards_left(coach.base)


def load(encoding: Encoding, position: Position, style: Style, seed: int) -> Coach:
    coach = _workspace()
    encoding.load(coach["search"])
    coach["weights"] = GREEDY if style.is_greedy else weights_for(position.variant)
    coach["secrets"], coach["final_effort"] = encoding.secrets, FINAL_EFFORT
    coach["foresight"], coach["oversight"] = style.foresight, round(style.oversight * 256)
    coach["seed"] = hash((seed, position.redeals, position.drawn, position.score))
    return coach


def _play_turn(start: Position, style: Style, seed: int) -> list[Move]:
    """Up to a move that reveals a card, or else up to the last that scores."""
    line: list[Move] = []
    position, revealed, scoring, last_pass = start, start.revealed, 0, start.redeals + 2
    # Without a limit on redeals, it stops when whole passes bring nothing.
    while not position.is_won and position.redeals <= last_pass:
        if not (move := _next_move(position, style, seed)):
            break
        line.append(move)
        score, position = position.score, moves.make(position, move)
        if position.revealed > revealed:
            return line
        if position.score > score:
            scoring, last_pass = len(line), position.redeals + 2
    return line[:scoring]


def _next_move(position: Position, style: Style, seed: int) -> Move | None:
    variant = position.variant
    if variant.removes_pairs:
        for pile in (*variant.column_piles, WASTE, variant.stock_pile or WASTE):
            if position.top(pile).startswith("K") and not position.is_covered(pile):
                return f"{variant.pile_names[pile]}-f1"
    encoding = Encoding(position)
    guesses = style.guesses if encoding.secrets.bit_count() > 1 else min(style.guesses, 1)
    step = rollouts.choose(load(encoding, position, style, seed).base, guesses)
    if step != NO_STEP:
        return encoding.as_moves([step])[0]
    return None if why_no_draw(position) else DRAW


def _to_next_score(start: Position) -> list[Move]:
    """For when quick play has found nothing. No move can then reveal a card unless it scores."""
    line, position = [], start
    for move in best_line(start, most_effort=_LAST_LOOK).moves:
        if position.score == start.score:
            line.append(move)
            position = moves.make(position, move)
    return line


@cache
def _workspace() -> Coach:
    return new_record(COACH)
