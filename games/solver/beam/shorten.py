"""Removes detours from a line, so that a person can follow it.

Each move is rewritten as "this card goes on that card", which keeps its meaning when other cards
lie elsewhere. If a card moves twice, it may be able to go straight to its second target, at the
time of either move. The rest of the line stays valid if the moves in between are still legal.
"""

from collections.abc import Iterable
from copy import copy
from itertools import count
from time import monotonic
from typing import NamedTuple

from games.engine.builds import EMPTY
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import WASTE
from games.solver.lines import (
    DRAWING,
    Transfer,
    as_moves,
    as_transfers,
    best_split,
    pile_kinds,
    without_loops,
)


class _Step(NamedTuple):
    card: int  # The cards on top of it move with it.
    onto: int  # `_STOCK` for a draw.


_STOCK = 0


class _Table:
    """A position in which each card has a number of its own, from 1 up.

    Under each pile lies a negative number for its kind, so that an empty pile has a top too.
    """

    def __init__(self, position: Position) -> None:
        numbers, kinds = count(1), pile_kinds(position.variant)
        stock = position.stock[position.drawn :]
        self.piles = [
            (-1 - kind, *(next(numbers) for _ in cards))
            for kind, cards in zip(kinds, position.piles, strict=True)
        ]
        self.tops = [pile[-1] for pile in self.piles]
        self.next_draw = next(numbers)
        cards = (card for cards in (*position.piles, stock) for card in cards)
        self._faces = {-1 - kind: EMPTY for kind in kinds} | dict(enumerate(cards, start=1))
        self._variant = position.variant

    def clone(self) -> "_Table":
        other = copy(self)
        other.piles, other.tops = self.piles.copy(), self.tops.copy()
        return other

    def describe(self, transfer: Transfer) -> _Step:
        if not transfer.cards:
            return _Step(self.next_draw, _STOCK)
        return _Step(self.piles[transfer.source][-transfer.cards], self.tops[transfer.target])

    def locate(self, step: _Step) -> Transfer | None:
        """Return the transfer for this step, or None if its card or its target is not available."""
        card, onto = step
        if onto == _STOCK:
            return DRAWING
        if onto not in self.tops:
            return None
        if card in self.tops:
            return Transfer(self.tops.index(card), self.tops.index(onto), 1)
        for source in self._variant.column_piles:
            if card in (pile := self.piles[source]):
                return Transfer(source, self.tops.index(onto), len(pile) - pile.index(card))
        return None

    def move_count(self, transfer: Transfer) -> int | None:
        """Count the moves that a transfer takes. Returns None if the rules forbid it."""
        source, target, cards = transfer
        if not cards:
            return 1
        if target in (WASTE, source) or source in self._variant.foundation_piles:
            return None
        build, below = self._variant.builds[target], self.tops[target]
        for card in self.piles[source][-cards:]:
            if self._faces[card] not in build.takes[self._faces[below]]:
                return None
            below = card
        if cards == 1:
            return 1
        base = self.piles[source][0]
        if self._variant.lifts == "run":
            return 1 if self.piles[target][0] == base else None
        spares = self.tops.count(base) - (self.tops[target] == base)
        if cards > 1 << spares or self.piles[target][0] != base or build.starts_with:
            return None
        return best_split(cards, spares)[0]

    def make(self, transfer: Transfer) -> None:
        source, target, cards = transfer
        piles = self.piles
        if cards:
            piles[target] += piles[source][-cards:]
            piles[source] = piles[source][:-cards]
        else:
            piles[WASTE] += (self.next_draw,)
            self.next_draw += 1
        self.tops[source], self.tops[target] = piles[source][-1], piles[target][-1]

    def play(self, steps: Iterable[_Step]) -> int | None:
        """Make the steps and count their moves. None if one cannot be made."""
        total = 0
        for step in steps:
            transfer = self.locate(step)
            if transfer is None or (moves := self.move_count(transfer)) is None:
                return None
            self.make(transfer)
            total += moves
        return total

    def under(self, card: int) -> int:
        return next(pile[pile.index(card) - 1] for pile in self.piles if card in pile)


def shorten(start: Position, transfers: list[Transfer], deadline: float) -> list[Move]:
    """Return moves that reach the same score. After the deadline, only loops are removed."""
    # Runs go first, because their detours are hard to recognise once they are single moves.
    line = as_moves(start, _without_detours(start, transfers, deadline))
    if monotonic() < deadline:
        line = as_moves(start, _without_detours(start, as_transfers(start.variant, line), deadline))
    return without_loops(start, line)


def _without_detours(start: Position, transfers: list[Transfer], deadline: float) -> list[Transfer]:
    table, steps = _Table(start), []
    for transfer in transfers:
        steps.append(table.describe(transfer))
        table.make(transfer)
    while len(transfers) and monotonic() < deadline:
        before, table, transfers = len(steps), _Table(start), []
        while (index := len(transfers)) < len(steps):
            made = table.locate(steps[index])
            assert made is not None
            to_column = made.target in start.variant.column_piles
            if not (to_column and monotonic() < deadline and _merge(table, steps, index)):
                transfers.append(made)
                table.make(made)
        if len(steps) == before:
            break
    return transfers


def _merge(table: _Table, steps: list[_Step], first: int) -> bool:
    """Merge this step with its card's next one, unless that needs more moves."""
    card = steps[first].card
    second = next((n for n in range(first + 1, len(steps)) if steps[n].card == card), len(steps))
    between, again = steps[first + 1 : second], steps[second : second + 1]
    if not again or again[0].onto == table.under(card):
        options = [between]
    else:
        options = [between + again, again + between]
    for option in options:
        moves = table.clone().play(option)
        if moves is not None and moves <= (table.clone().play(steps[first : second + 1]) or 0):
            steps[first : second + 1] = option
            return True
    return False
