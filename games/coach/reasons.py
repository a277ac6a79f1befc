"""Why a move or a line is good, in a player's words.

The network gives no reasons. Each sentence here is a fact about the position and the coach's line.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from games.coach.sampling import reasons as by_effects
from games.coach.sentences import Sentence, gettext_lazy, ngettext_lazy
from games.coach.view import View
from games.engine import moves
from games.engine.builds import EMPTY
from games.engine.cards import Card
from games.engine.harmless import harmless_moves
from games.engine.language import gettext, gettext_noop, ngettext
from games.engine.notation import DRAW, Move, split
from games.engine.variants import WASTE
from games.solver.families import family_of

# By what moves next, and where it goes.
_THEN_MOVES = {
    # Translators: In the coach's reasons, "this" is its move, and "home" is a foundation.
    ("card", "home"): gettext_noop("This uncovers %(card)s, which can then go home."),
    ("card", "cell"): gettext_noop("This uncovers %(card)s, which can then go to a cell."),
    ("card", "card"): gettext_noop("This uncovers %(card)s, which can then go on %(other)s."),
    ("card", "gap"): gettext_noop("This uncovers %(card)s, which can then go to an empty column."),
    ("run", "card"): gettext_noop("This uncovers %(card)s, whose run can then go on %(other)s."),
    ("run", "gap"): gettext_noop(
        "This uncovers %(card)s, whose run can then go to an empty column."
    ),
}
# By where the card goes: if it uncovers nothing, and if it does.
_DOES = {
    "home": (gettext_noop("This scores."), gettext_noop("This scores, and uncovers %(card)s.")),
    "cell": (
        gettext_noop("This takes a cell."),
        gettext_noop("This takes a cell, and uncovers %(card)s."),
    ),
    "card": (
        gettext_noop("This builds a run."),
        gettext_noop("This builds a run, and uncovers %(card)s."),
    ),
    "gap": (
        gettext_noop("This fills an empty column."),
        gettext_noop("This fills an empty column, and uncovers %(card)s."),
    ),
}


class _Step(NamedTuple):
    source: int
    target: int
    card: Card
    onto: Card
    uncovers: Card
    goes_home: bool
    is_parked: bool  # It goes to a cell.

    @property
    def goes_to(self) -> str:
        if self.goes_home:
            return "home"
        return "cell" if self.is_parked else "card" if self.onto else "gap"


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
    """The reason for the first move of the coach's line, in the reader's language."""
    if not line:
        return gettext("The coach finds no way to score again.")
    if family_of(view.variant) not in ("beam", "cells"):
        return str(by_effects.explain_move(view, line))
    return _explain_draw(view) if line[0] == DRAW else str(_explain_transfer(view, line))


def _explain_transfer(view: View, line: Sequence[Move]) -> Sentence:
    step, *later = _steps(view, line)
    at_source, at_target = (
        next((each for each in later if pile in (each.source, each.target)), None)
        for pile in (step.source, step.target)
    )
    if view.variant.cells and (reason := _explain_with_cells(view, line[0], step, later)):
        return reason
    if step.source != WASTE and not step.uncovers:
        if not at_source:
            return gettext_lazy("This empties column %(column)s.", column=step.source)
        return gettext_lazy(
            "This empties column %(column)s, to make room for %(card)s.",
            column=step.source,
            card=at_source.card,
        )
    if at_source:
        return _explain_uncovering(step, at_source)
    if at_target and at_target.target == step.target:
        if step.goes_home:
            return gettext_lazy("%(card)s can then follow it home.", card=at_target.card)
        return gettext_lazy("%(card)s can then go on it.", card=at_target.card)
    if step.goes_home and harmless_moves(view.position, [line[0]]):
        return by_effects.safe_to_score(step.card)
    if step.source == WASTE and view.stock_left:
        if step.goes_home:
            return gettext_lazy("This scores %(card)s before a draw covers it.", card=step.card)
        return gettext_lazy("This plays %(card)s before a draw covers it.", card=step.card)
    return _what_it_does(step)


def _explain_with_cells(view: View, move: Move, step: _Step, later: list[_Step]) -> Sentence | None:
    """Cards often leave a column only to get at one that lies deeper."""
    if step.goes_home and harmless_moves(view.position, [move]):
        return by_effects.safe_to_score(step.card)
    if step.source in view.variant.cell_piles:
        if step.goes_home:
            return gettext_lazy("This scores, and frees a cell.")
        return gettext_lazy("This frees a cell.")
    for each in later:
        if step.goes_home or each.target == step.source:
            break
        if each.source == step.source and each.goes_home:
            if each.card == step.uncovers:
                return _explain_uncovering(step, each)
            return gettext_lazy(
                "This digs towards %(card)s, which can then go home.", card=each.card
            )
    return None


def _explain_uncovering(step: _Step, then: _Step) -> Sentence:
    """`then` is the next move from or to the pile that `step` leaves."""
    if then.source != step.source:
        return gettext_lazy(
            "This uncovers %(card)s, so %(other)s can go on it.",
            card=step.uncovers,
            other=then.card,
        )
    message = _THEN_MOVES["card" if then.card == step.uncovers else "run", then.goes_to]
    onto = {"other": then.onto} if then.onto else {}
    return gettext_lazy(message, card=step.uncovers, **onto)


def _what_it_does(step: _Step) -> Sentence:
    alone, uncovering = _DOES[step.goes_to]
    return gettext_lazy(uncovering, card=step.uncovers) if step.uncovers else gettext_lazy(alone)


def _explain_draw(view: View) -> str:
    position, variant = view.position, view.variant
    legal = [moves.route(variant, move) for move in moves.legal_moves(position) if move != DRAW]
    if not legal:
        return gettext("No card can move.")
    if empty := view.empty_columns:
        return gettext("This keeps column %(column)s empty for a better use.") % {
            "column": empty[0]
        }
    takers = (variant.takes(pile, position.top(pile)) for pile in variant.builds)
    unseen, left = view.unseen, view.stock_left
    fitting = sum(unseen[card] for card in frozenset[Card]().union(*takers))
    waiting = gettext("The coach expects more from waiting than from any move here.")
    if not fitting:
        return waiting
    # Translators: This is the "unseen" of "Of %(unseen)s, %(count)s would fit at once."
    cards = ngettext("%(count)s unseen card", "%(count)s unseen cards", left) % {"count": left}
    chance = ngettext(
        "Of %(unseen)s, %(count)s would fit at once.",
        "Of %(unseen)s, %(count)s would fit at once.",
        fitting,
    )
    return " ".join((waiting, chance % {"unseen": cards, "count": fitting}))


def explain_difference(start: View, better: View, played: View) -> Sentence:
    """What the coach's way to end a turn has that the player's lacks."""
    home, other_home = (
        Counter(chain(*each.piles[start.variant.foundation_piles.start :]))
        for each in (better, played)
    )
    if len(better.empty_columns) > len(played.empty_columns):
        pile = min(set(better.empty_columns) - set(played.empty_columns))
        if start.piles[pile]:
            return gettext_lazy(
                "This empties column %(column)s, which leaves room to move.", column=pile
            )
        return gettext_lazy(
            "This keeps column %(column)s empty, which leaves room to move.", column=pile
        )
    if covered := played.piles[WASTE][len(better.piles[WASTE]) :]:
        return _from_the_waste(covered[-1], under=len(covered) - 1)
    if (gain := home.total() - other_home.total()) > 0:
        return ngettext_lazy(
            "This scores %(count)s more card before the draw.",
            "This scores %(count)s more cards before the draw.",
            gain,
        )
    if left := better.piles[WASTE][len(played.piles[WASTE]) :]:
        return gettext_lazy(
            "This leaves %(card)s on the waste, which keeps its place free.", card=left[0]
        )
    if gain < 0:
        return gettext_lazy(
            "This keeps %(card)s in play, to build on.", card=min(other_home - home)
        )
    tops, other_tops = (
        Counter(each.position.top(pile) for pile in start.variant.column_piles)
        for each in (better, played)
    )
    if open_cards := sorted((tops - other_tops).keys() - {EMPTY}):
        return gettext_lazy("This leaves %(card)s uncovered in a column.", card=open_cards[0])
    return gettext_lazy(
        "This puts the same cards in other places, from which the coach scores more."
    )


def _from_the_waste(card: Card, under: int) -> Sentence:
    if not under:
        return gettext_lazy("This plays %(card)s from the waste before the draw.", card=card)
    return ngettext_lazy(
        "This plays %(card)s and %(count)s card under it from the waste before the draw.",
        "This plays %(card)s and %(count)s cards under it from the waste before the draw.",
        under,
        card=card,
    )


def explain_ending(gain: int, *, wins: bool) -> Sentence:
    if wins:
        return gettext_lazy("With the stock gone, no card is hidden. This line wins the game.")
    return ngettext_lazy(
        "With the stock gone, no card is hidden. This line scores %(count)s more card.",
        "With the stock gone, no card is hidden. This line scores %(count)s more cards.",
        gain,
    )


def explain_open_line(gain: int, moves: int) -> Sentence:
    """`moves` is the length of the whole game if the line wins it, and otherwise 0."""
    if not moves:
        return ngettext_lazy(
            "This line scores %(count)s more card.", "This line scores %(count)s more cards.", gain
        )
    if gain:
        return gettext_lazy("This line wins. After the move that was played, no line does.")
    return ngettext_lazy(
        "This line wins the game in %(count)s move.",
        "This line wins the game in %(count)s moves.",
        moves,
    )
