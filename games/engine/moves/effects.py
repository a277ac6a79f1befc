"""What a move does. Effects are derived from the rules, and never logged."""

from functools import cache
from typing import NamedTuple

from games.engine.cards import FACE_DOWN, RANKS, SUITS
from games.engine.notation import DRAW, Move, split
from games.engine.position import Position
from games.engine.variants import WASTE, Variant

_WHOLE_RUNS = {tuple(rank + suit for rank in reversed(RANKS)) for suit in SUITS}


class Transfer(NamedTuple):
    source: int
    target: int
    cards: int = 1

    def on(self, position: Position) -> Position:
        return position.transfer(*self)


class Draw(NamedTuple):
    target: int
    cards: int = 1

    def on(self, position: Position) -> Position:
        return position.draw(*self)


class TurnUp(NamedTuple):
    pile: int

    def on(self, position: Position) -> Position:
        return position.turn_up(self.pile)


class Redeal(NamedTuple):
    cards: int

    def on(self, position: Position) -> Position:
        return position.redeal()


Effect = Transfer | Draw | TurnUp | Redeal


def apply(position: Position, move: Move) -> tuple[Position, list[Effect]]:
    """Make a move that `check` returned. The effects are in the order in which they happen."""
    variant = position.variant
    effects: list[Effect] = _draws(position) if move == DRAW else [*_transfers(variant, move)]
    for effect in effects:
        position = effect.on(position)
    while not variant.is_plain and (consequence := _consequence(position)):
        effects.append(consequence)
        position = consequence.on(position)
    return position, effects


def make(position: Position, move: Move) -> Position:
    """Make a move that `check` returned."""
    return apply(position, move)[0]


def reveals(position: Position, move: Move) -> bool:
    """Whether the move shows a card for the first time."""
    return make(position, move).revealed > position.revealed


def take_back(position: Position, move: Move) -> Position:
    """The position before `move`, which must be the last one made, in a plain game."""
    if not position.variant.is_plain:
        raise ValueError(f"A move of {position.variant.name} cannot be taken back by itself")
    if move == DRAW:
        return position.undraw()
    source, target = route(position.variant, move)
    return position.transfer(target, source)


def route(variant: Variant, move: Move) -> tuple[int, int]:
    """The source and the target. For a pair, those of its first card."""
    return _transfers(variant, move)[0][:2]


@cache  # Only checked moves come here, and a game has few of them.
def _transfers(variant: Variant, move: Move) -> tuple[Transfer, ...]:
    parts = split(move)
    source, target = variant.pile_index[parts.source], variant.pile_index[parts.target]
    if parts.is_pair:
        return tuple(Transfer(pile, variant.foundation_piles[0]) for pile in (source, target))
    return (Transfer(source, target, parts.cards),)


def _draws(position: Position) -> list[Effect]:
    variant = position.variant
    if (shown := variant.stock_pile) and position.piles[shown]:
        return [Transfer(shown, WASTE)]
    if not (cards := min(variant.stock.cards, position.stock_left)):
        return [Redeal(len(position.piles[WASTE]))]
    if variant.stock.to == "columns":
        return [Draw(pile) for pile in variant.column_piles[:cards]]
    return [Draw(WASTE, cards)]


def _consequence(position: Position) -> Effect | None:
    """The next thing that happens by itself."""
    variant, piles = position.variant, position.piles
    for pile in variant.column_piles if variant.removes_runs else ():
        if piles[pile][-len(RANKS) :] in _WHOLE_RUNS:
            target = next(each for each in variant.foundation_piles if not piles[each])
            return Transfer(pile, target, len(RANKS))
    for pile in variant.column_piles if position.face_down else ():
        if piles[pile] and piles[pile][-1] == FACE_DOWN and not position.is_covered(pile):
            return TurnUp(pile)
    if (shown := variant.stock_pile) and not piles[shown] and position.stock_left:
        return Draw(shown)
    return None
