"""Why a move or a line is good, in a player's words.

The network gives no reasons. Each sentence here is a fact about the position and the coach's line.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from games.coach.sampling import reasons as by_effects
from games.coach.view import View
from games.engine import moves
from games.engine.builds import EMPTY
from games.engine.cards import Card, card_name, counted
from games.engine.harmless import harmless_moves
from games.engine.notation import DRAW, Move, split
from games.engine.variants import WASTE
from games.solver.families import family_of

NOTHING_MORE = "The coach finds no way to score again."


class _Step(NamedTuple):
    source: int
    target: int
    card: Card
    onto: Card
    uncovers: Card
    goes_home: bool
    is_parked: bool  # It goes to a cell.


def _steps(view: View, line: Sequence[Move]) -> list[_Step]:
    steps, position = [], view.position
    for move in line:
        if move != DRAW:
            source, target = moves.route(view.variant, move)
            card, onto = position.piles[source][-split(move).cards], position.top(target)
            position = moves.make(position, move)
            kinds = target in view.variant.foundation_piles, target in view.variant.cell_piles
            steps.append(_Step(source, target, card, onto, position.top(source), *kinds))
    return steps


def explain_move(view: View, line: Sequence[Move]) -> str:
    """The reason for the first move of the coach's line."""
    if not line:
        return NOTHING_MORE
    if family_of(view.variant) not in ("beam", "cells"):
        return by_effects.explain_move(view, line)
    if line[0] == DRAW:
        return _explain_draw(view)
    step, *later = _steps(view, line)
    at_source, at_target = (
        next((each for each in later if pile in (each.source, each.target)), None)
        for pile in (step.source, step.target)
    )
    card, uncovered = card_name(step.card), step.uncovers and card_name(step.uncovers)
    if view.variant.cells and (reason := _explain_with_cells(view, line[0], step, later)):
        return reason
    if step.source != WASTE and not uncovered:
        room = f", to make room for the {card_name(at_source.card)}" if at_source else ""
        return f"This empties column {step.source}{room}."
    if at_source and at_source.source == step.source:
        subject = "which" if at_source.card == step.uncovers else "whose run"
        return f"This uncovers the {uncovered}, {subject} can then {_where(at_source)}."
    if at_source:
        return f"This uncovers the {uncovered}, so the {card_name(at_source.card)} can go on it."
    if at_target and at_target.target == step.target:
        follow = "follow it home" if step.goes_home else "go on it"
        return f"The {card_name(at_target.card)} can then {follow}."
    if step.goes_home and harmless_moves(view.position, [line[0]]):
        return f"No other card needs the {card}, so it is safe to score."
    if step.source == WASTE and view.stock_left:
        verb = "scores" if step.goes_home else "plays"
        return f"This {verb} the {card} before a draw covers it."
    elsewhere = "takes a cell" if step.is_parked else "fills an empty column"
    does = "scores" if step.goes_home else "builds a run" if step.onto else elsewhere
    return f"This {does}, and uncovers the {uncovered}." if uncovered else f"This {does}."


def _explain_with_cells(view: View, move: Move, step: _Step, later: list[_Step]) -> str | None:
    """Cards often leave a column only to get at one that lies deeper."""
    if step.goes_home and harmless_moves(view.position, [move]):
        return f"No other card needs the {card_name(step.card)}, so it is safe to score."
    if step.source in view.variant.cell_piles:
        return "This scores, and frees a cell." if step.goes_home else "This frees a cell."
    for each in later:
        if step.goes_home or each.target == step.source:
            break
        if each.source == step.source and each.goes_home:
            verb = "uncovers" if each.card == step.uncovers else "digs towards"
            return f"This {verb} the {card_name(each.card)}, which can then go home."
    return None


def _where(step: _Step) -> str:
    if step.is_parked:
        return "go to a cell"
    if step.goes_home:
        return "go home"
    return f"go on the {card_name(step.onto)}" if step.onto else "go to an empty column"


def _explain_draw(view: View) -> str:
    position, variant = view.position, view.variant
    legal = [moves.route(variant, move) for move in moves.legal_moves(position) if move != DRAW]
    if not legal:
        return "No card can move."
    if empty := view.empty_columns:
        return f"This keeps column {empty[0]} empty for a better use."
    takers = (variant.takes(pile, position.top(pile)) for pile in variant.builds)
    unseen = view.unseen
    fitting = sum(unseen[card] for card in frozenset[Card]().union(*takers))
    chance = f" Of {counted(view.stock_left, 'unseen card')}, {fitting} would fit at once."
    return "The coach expects more from waiting than from any move here." + chance * bool(fitting)


def explain_difference(start: View, better: View, played: View) -> str:
    """What the coach's way to end a turn has that the player's lacks."""
    home, other_home = (
        Counter(chain(*each.piles[start.variant.foundation_piles.start :]))
        for each in (better, played)
    )
    if len(better.empty_columns) > len(played.empty_columns):
        pile = min(set(better.empty_columns) - set(played.empty_columns))
        does = "empties column {}" if start.piles[pile] else "keeps column {} empty"
        return f"This {does.format(pile)}, which leaves room to move."
    if covered := played.piles[WASTE][len(better.piles[WASTE]) :]:
        more = f" and {counted(len(covered) - 1, 'card')} under it" * (len(covered) > 1)
        return f"This plays the {card_name(covered[-1])}{more} from the waste before the draw."
    if (gain := home.total() - other_home.total()) > 0:
        return f"This scores {counted(gain, 'more card')} before the draw."
    if left := better.piles[WASTE][len(played.piles[WASTE]) :]:
        return f"This leaves the {card_name(left[0])} on the waste, which keeps its place free."
    if gain < 0:
        return f"This keeps the {card_name(min(other_home - home))} in play, to build on."
    tops, other_tops = (
        Counter(each.position.top(pile) for pile in start.variant.column_piles)
        for each in (better, played)
    )
    if open_cards := sorted((tops - other_tops).keys() - {EMPTY}):
        return f"This leaves the {card_name(open_cards[0])} uncovered in a column."
    return "This puts the same cards in other places, from which the coach scores more."


def explain_ending(gain: int, *, wins: bool) -> str:
    outcome = "wins the game" if wins else f"scores {counted(gain, 'more card')}"
    return f"With the stock gone, no card is hidden. This line {outcome}."


def explain_open_line(gain: int, moves: int) -> str:
    """`moves` is the length of the whole game if the line wins it, and otherwise 0."""
    if not moves:
        return f"This line scores {counted(gain, 'more card')}."
    if gain:
        return "This line wins. After the move that was played, no line does."
    return f"This line wins the game in {moves} moves."
