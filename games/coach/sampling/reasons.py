"""Why a line is good, told from its effects. A web process may import this."""

from collections.abc import Sequence
from typing import NamedTuple

from games.coach.sentences import Sentence, gettext_lazy, ngettext_lazy
from games.coach.view import View
from games.engine import moves
from games.engine.cards import FACE_DOWN, RANKS, Card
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

    @property
    def completes_run(self) -> bool:
        return self.before.variant.removes_runs and self.gain >= len(RANKS)

    @property
    def empties_column(self) -> bool:
        """Moving a whole column to an empty one does not count."""
        source, target, _ = self.transfer
        is_emptied = source in self.before.variant.column_piles and not self.after.piles[source]
        return is_emptied and bool(self.before.piles[target])


def explain_move(view: View, line: Sequence[Move]) -> Sentence:
    """The reason for the first move of a line that is not empty."""
    step, *later = _steps(view, line)
    if step.move == DRAW:
        return _explain_draw(step, later)
    if view.variant.clears_columns:
        return _explain_clearing(step, later)
    if harmless_moves(step.before, [step.move]) and not step.turned_up:
        return safe_to_score(step.card)
    if result := _result(step):
        return result
    for count, each in enumerate(later, start=2):
        if each.move != DRAW and (result := _later_result(each, count)):
            return result
    return _placing(step)


def explain_turn(start: View, better: Sequence[Move], played: Sequence[Move]) -> Sentence:
    """What the coach's way to end a turn has that the player's lacks."""
    ours, theirs = _steps(start, better), _steps(start, played)
    if (turned_up := ours[-1].turned_up) and theirs and theirs[-1].move == DRAW:
        if start.variant.places:
            return ngettext_lazy(
                "This line turns up %(count)s card before the draw.",
                "This line turns up %(count)s cards before the draw.",
                len(turned_up),
            )
        return gettext_lazy(
            "This line turns up a card in column %(column)s before the draw.", column=turned_up[0]
        )
    if (gain := sum(each.gain for each in ours) - sum(each.gain for each in theirs)) > 0:
        return ngettext_lazy(
            "This line scores %(count)s more card before a new card is shown.",
            "This line scores %(count)s more cards before a new card is shown.",
            gain,
        )
    return explain_move(start, better)


def safe_to_score(card: Card) -> Sentence:
    return gettext_lazy("No other card needs %(card)s, so it is safe to score.", card=card)


def _steps(view: View, line: Sequence[Move]) -> list[_Step]:
    steps, position = [], view.position
    for move in line:
        steps.append(_Step(move, position, *moves.apply(position, move)))
        position = steps[-1].after
    return steps


def _result(step: _Step) -> Sentence | None:
    """What the move achieves by itself, if anything."""
    if step.completes_run:
        return gettext_lazy("This completes a run from King to Ace.")
    if step.turned_up:
        return _turning_up(step)
    if step.gain > 0:
        return gettext_lazy("This scores %(card)s.", card=step.card)
    if step.empties_column:
        return gettext_lazy("This empties column %(column)s.", column=step.transfer.source)
    return None


def _later_result(last: _Step, count: int) -> Sentence | None:
    """The same, for the last of `count` moves."""
    if last.completes_run:
        return ngettext_lazy(
            "This is the first of %(count)s move, "
            "the last of which completes a run from King to Ace.",
            "This is the first of %(count)s moves, "
            "the last of which completes a run from King to Ace.",
            count,
        )
    if last.turned_up:
        return ngettext_lazy(
            "This is the first of %(count)s move, "
            "the last of which turns up a card in column %(column)s.",
            "This is the first of %(count)s moves, "
            "the last of which turns up a card in column %(column)s.",
            count,
            column=last.turned_up[0],
        )
    if last.gain > 0:
        return ngettext_lazy(
            "This is the first of %(count)s move, the last of which scores %(card)s.",
            "This is the first of %(count)s moves, the last of which scores %(card)s.",
            count,
            card=last.card,
        )
    if last.empties_column:
        return ngettext_lazy(
            "This is the first of %(count)s move, the last of which empties column %(column)s.",
            "This is the first of %(count)s moves, the last of which empties column %(column)s.",
            count,
            column=last.transfer.source,
        )
    return None


def _turning_up(step: _Step) -> Sentence:
    if step.before.variant.places:
        return ngettext_lazy(
            "This turns up %(count)s card.", "This turns up %(count)s cards.", len(step.turned_up)
        )
    return gettext_lazy("This turns up a card in column %(column)s.", column=step.turned_up[0])


def _placing(step: _Step) -> Sentence:
    variant, (source, target, _) = step.before.variant, step.transfer
    card, onto = step.card, step.before.top(target)
    if source in variant.foundation_piles:
        return gettext_lazy("This brings %(card)s back, to build on.", card=card)
    if source == WASTE:
        return gettext_lazy("This brings %(card)s into play.", card=card)
    if not onto:
        return gettext_lazy("This fills column %(column)s.", column=target)
    if variant.lifts == "suit" and onto[1] == card[1]:
        return gettext_lazy(
            "This joins %(card)s to %(other)s, so that they move together.", card=card, other=onto
        )
    return gettext_lazy("This uncovers %(card)s.", card=step.after.top(source))


def _explain_draw(step: _Step, later: list[_Step]) -> Sentence:
    if play := next((each for each in later if each.move != DRAW), None):
        # Translators: "cards" names one or more, as in "the 8♣ and the 5♥".
        return gettext_lazy(
            "The order of the stock is known, and this leads to %(cards)s.", cards=_moved(play)
        )
    if len(moves.legal_moves(step.before)) == 1:
        return gettext_lazy("No card can move.")
    if step.before.variant.stock.to == "columns":
        return gettext_lazy("The coach expects more from the next deal than from any move here.")
    return gettext_lazy("The coach expects more from a new card than from any move here.")


def _explain_clearing(step: _Step, later: list[_Step]) -> Sentence:
    if step.turned_up:
        return _turning_up(step)
    variant = step.before.variant
    if not variant.removes_pairs:
        chain = next((n for n, each in enumerate(later) if each.move == DRAW), len(later)) + 1
        if chain > 1:
            return ngettext_lazy(
                "This starts a chain of %(count)s card.",
                "This starts a chain of %(count)s cards.",
                chain,
            )
    freed = [
        step.after.top(pile)
        for pile in variant.column_piles
        if step.after.top(pile) not in ("", FACE_DOWN) and not step.after.is_covered(pile)
        if step.before.is_covered(pile) or step.before.piles[pile] != step.after.piles[pile]
    ]
    cards = _moved(step)
    if not step.gain:  # No card left the layout, so none is uncovered.
        return gettext_lazy("This removes %(cards)s.", cards=cards)
    if freed:
        return gettext_lazy(
            "This clears %(cards)s, and uncovers %(others)s.", cards=cards, others=freed
        )
    return gettext_lazy("This clears %(cards)s.", cards=cards)


def _moved(step: _Step) -> list[Card]:
    """The card that the player moves, or both of a pair."""
    if not step.before.variant.removes_pairs:
        return [step.card]
    return [step.before.top(each.source) for each in step.effects if isinstance(each, Transfer)]
