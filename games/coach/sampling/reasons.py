"""Why a line is good, told from its effects. A web process may import this."""

from collections.abc import Sequence
from typing import NamedTuple

from games.coach.view import View
from games.engine import moves
from games.engine.cards import FACE_DOWN, RANKS, Card, card_name, counted
from games.engine.harmless import harmless_moves
from games.engine.moves.effects import Effect, Transfer, TurnUp
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.engine.variants import WASTE


class _Step(NamedTuple):
    move: Move
    before: Position
    after: Position
    effects: list[Effect]

    @property
    def transfer(self) -> Transfer:
        """The move itself, which must not be a draw."""
        assert isinstance(self.effects[0], Transfer)
        return self.effects[0]

    @property
    def card(self) -> Card:
        return self.before.piles[self.transfer.source][-self.transfer.cards]

    @property
    def turned_up(self) -> list[int]:
        return [each.pile for each in self.effects if isinstance(each, TurnUp)]

    @property
    def gain(self) -> int:
        return self.after.score - self.before.score


def explain_move(view: View, line: Sequence[Move]) -> str:
    """The reason for the first move of a line that is not empty."""
    step, *later = _steps(view, line)
    if step.move == DRAW:
        return _explain_draw(step, later)
    if view.variant.clears_columns:
        return _explain_clearing(step, later)
    if harmless_moves(step.before, [step.move]) and not step.turned_up:
        return f"No other card needs the {card_name(step.card)}, so it is safe to score."
    if result := _result(step):
        return f"This {result}."
    for number, each in enumerate(later, start=2):
        if each.move != DRAW and (result := _result(each)):
            return f"This is the first of {number} moves, the last of which {result}."
    return f"This {_placing(step)}."


def explain_turn(start: View, better: Sequence[Move], played: Sequence[Move]) -> str:
    """What the coach's way to end a turn has that the player's lacks."""
    ours, theirs = _steps(start, better), _steps(start, played)
    if ours[-1].turned_up and theirs and theirs[-1].move == DRAW:
        return f"This line {_turning_up(ours[-1])} before the draw."
    if (gain := sum(each.gain for each in ours) - sum(each.gain for each in theirs)) > 0:
        return f"This line scores {counted(gain, 'more card')} before a new card is shown."
    return explain_move(start, better)


def _steps(view: View, line: Sequence[Move]) -> list[_Step]:
    steps, position = [], view.position
    for move in line:
        steps.append(_Step(move, position, *moves.apply(position, move)))
        position = steps[-1].after
    return steps


def _result(step: _Step) -> str | None:
    """What the move achieves by itself, if anything."""
    variant, source = step.before.variant, step.transfer.source
    if variant.removes_runs and step.gain >= len(RANKS):
        return "completes a run from King to Ace"
    if step.turned_up:
        return _turning_up(step)
    if step.gain > 0:
        return f"scores the {card_name(step.card)}"
    is_emptied = source in variant.column_piles and not step.after.piles[source]
    if is_emptied and step.before.piles[step.transfer.target]:
        return f"empties column {source}"
    return None


def _turning_up(step: _Step) -> str:
    if step.before.variant.places:
        return f"turns up {counted(len(step.turned_up), 'card')}"
    return f"turns up a card in column {step.turned_up[0]}"


def _placing(step: _Step) -> str:
    variant, (source, target, _) = step.before.variant, step.transfer
    card, onto = card_name(step.card), step.before.top(target)
    if source in variant.foundation_piles:
        return f"brings the {card} back, to build on"
    if source == WASTE:
        return f"brings the {card} into play"
    if not onto:
        return f"fills column {target}"
    if variant.lifts == "suit" and onto[1] == step.card[1]:
        return f"joins the {card} to the {card_name(onto)}, so that they move together"
    return f"uncovers the {card_name(step.after.top(source))}"


def _explain_draw(step: _Step, later: list[_Step]) -> str:
    if play := next((each for each in later if each.move != DRAW), None):
        return f"The order of the stock is known, and this leads to the {_named(play)}."
    if len(moves.legal_moves(step.before)) == 1:
        return "No card can move."
    if step.before.variant.stock.to == "columns":
        return "The coach expects more from the next deal than from any move here."
    return "The coach expects more from a new card than from any move here."


def _explain_clearing(step: _Step, later: list[_Step]) -> str:
    if step.turned_up:
        return f"This {_turning_up(step)}."
    variant = step.before.variant
    if not variant.removes_pairs:
        chain = next((n for n, each in enumerate(later) if each.move == DRAW), len(later)) + 1
        if chain > 1:
            return f"This starts a chain of {chain} cards."
    freed = [
        card_name(step.after.top(pile))
        for pile in variant.column_piles
        if step.after.top(pile) not in ("", FACE_DOWN) and not step.after.is_covered(pile)
        if step.before.is_covered(pile) or step.before.piles[pile] != step.after.piles[pile]
    ]
    uncovers = f", and uncovers the {' and the '.join(freed)}" if freed else ""
    return f"This {'clears' if step.gain else 'removes'} the {_named(step)}{uncovers}."


def _named(step: _Step) -> str:
    """The card that the player moves, or both of a pair."""
    transfers = [each for each in step.effects if isinstance(each, Transfer)]
    if step.before.variant.removes_pairs:
        return " and the ".join(card_name(step.before.top(each.source)) for each in transfers)
    return card_name(step.card)
