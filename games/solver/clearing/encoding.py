"""Numbers the cards of an engine's position for the search, and turns its steps into moves."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import cache

from games.engine.builds import EMPTY
from games.engine.cards import FACE_DOWN, RANKS
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.engine.variants import WASTE, Variant
from games.solver.clearing.depth_first import Search
from games.solver.clearing.nodes import KING, MOST_CARDS, NO_RANK, parts

_RANK_OF = {rank: index for index, rank in enumerate(RANKS)} | {EMPTY: NO_RANK}


class Encoding:
    def __init__(self, start: Position) -> None:
        self._start, variant = start, start.variant
        self._piles: list[int] = []  # Of each card in the layout.
        self.secrets = 0  # The cards that have not been shown.
        cards: list[str] = []
        for pile in variant.column_piles:
            for index, card in enumerate(start.piles[pile]):
                self.secrets |= (card == FACE_DOWN) << len(cards)
                cards.append(start.face_down[pile][index] if card == FACE_DOWN else card)
                self._piles.append(pile)
        cards += start.piles[WASTE] if variant.removes_pairs else ()
        self._cursor = len(cards)
        cards += start.piles[variant.stock_pile] if variant.stock_pile else ()
        if not start.redeals:
            self.secrets |= (1 << start.stock_left) - 1 << len(cards)
        self._ranks = [_RANK_OF[card[0]] for card in (*cards, *start.stock[start.drawn :])]

    def load(self, search: Search) -> None:
        start, variant, deal = self._start, self._start.variant, search["deal"]
        layout, end = (1 << len(self._piles)) - 1, len(self._ranks)
        limit, everything = variant.stock.redeals, (1 << end) - 1
        # No step needs more than one redeal.
        deal["redeals"] = MOST_CARDS if limit is None else min(limit - start.redeals, MOST_CARDS)
        deal["has_pairs"], deal["shown"] = variant.removes_pairs, variant.stock.shows_next
        deal["layout"], deal["talon"], deal["end"] = layout, everything & ~layout, end
        deal["ranks"][:end], deal["takes"] = self._ranks, _takes(variant)
        deal["covered_by"][: len(self._piles)] = self._covered_by()
        node = search["start"]
        node["cards"], node["time"] = everything if variant.removes_pairs else layout, self._cursor
        node["top"] = NO_RANK if variant.removes_pairs else _RANK_OF[start.top(WASTE)[:1]]

    def as_moves(self, steps: Iterable[int]) -> list[Move]:
        expand = self._pair_moves if self._start.variant.removes_pairs else self._waste_moves
        return list(expand(steps))

    def _covered_by(self) -> list[int]:
        covering = self._start.variant.covered_by
        in_pile = [0] * len(self._start.piles)
        for card, pile in enumerate(self._piles):
            in_pile[pile] |= 1 << card
        return [
            in_pile[pile] & 2 << card or sum(map(in_pile.__getitem__, covering.get(pile, ())))
            for card, pile in enumerate(self._piles)
        ]

    def _waste_moves(self, steps: Iterable[int]) -> Iterator[Move]:
        now = self._cursor
        for time, card, _ in map(parts, steps):
            yield from [DRAW] * (time - now)
            yield f"t{self._piles[card]}-w"
            now = time

    def _pair_moves(self, steps: Iterable[int]) -> Iterator[Move]:
        """Draw until a step's cards show, and remove each King that shows on the way."""
        size, shows_next = len(self._piles), self._start.variant.stock.shows_next
        waste, stock = list(range(size, self._cursor)), deque(range(self._cursor, len(self._ranks)))

        def remove(card: int) -> str:
            if card < size:
                return f"t{self._piles[card]}"
            pile = waste if card in waste else stock
            pile.remove(card)
            return "w" if pile is waste else "s"

        for _, *cards in map(parts, steps):
            while True:
                showing = waste[-1:] + ([stock[0]] if stock and shows_next else [])
                if all(card < size or card in showing for card in cards):
                    break
                if kings := [card for card in showing if self._ranks[card] == KING]:
                    yield f"{remove(kings[0])}-f1"
                    continue
                yield DRAW
                if stock:
                    waste.append(stock.popleft())
                else:
                    waste, stock = [], deque(waste)
            names = [remove(card) for card in sorted(set(cards))]
            yield "+".join(names) if len(names) == 2 else f"{names[0]}-f1"


@cache
def _takes(variant: Variant) -> list[int]:
    if variant.removes_pairs:
        return [1 << KING - 1 - rank for rank in range(KING)] + [0, 0]
    followers = (variant.waste.takes[top] for top in (*(rank + "C" for rank in RANKS), EMPTY))
    return [sum({1 << _RANK_OF[card[0]] for card in cards}) for cards in followers]
