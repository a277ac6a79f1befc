"""Converts the engine's positions to nodes, and steps to the engine's moves."""

from collections.abc import Iterable, Iterator

from games.engine import moves
from games.engine.cards import FACE_DOWN, Card
from games.engine.moves.legal import liftable
from games.engine.notation import DRAW, Move, Parts
from games.engine.position import Position
from games.engine.variants import WASTE
from games.solver.compiled.jit import Record
from games.solver.klondike import MOST_COLUMNS, MOST_STOCK
from games.solver.klondike.cards import CARDS, DECK_SIZE, NO_CARD, NUMBERS
from games.solver.klondike.nodes import CARD, HOME


def as_bits(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBERS[card] for card in cards)


def can_encode(position: Position) -> bool:
    """True of any position that a game reaches, but not of every made-up one."""
    piles = position.piles
    return len(piles[WASTE]) + position.stock_left <= MOST_STOCK and all(
        liftable(position, pile) + piles[pile].count(FACE_DOWN) == len(piles[pile])
        for pile in position.variant.column_piles
    )


def encode(position: Position, to: Record) -> None:
    """Fill in a record's `deal` and `start`, but for what `prepare` works out."""
    variant, piles = position.variant, position.piles
    stock = piles[WASTE] + position.stock[position.drawn :]
    order, place = [0] * MOST_STOCK, [0] * DECK_SIZE
    for index, card in enumerate(stock):
        order[index], place[NUMBERS[card]] = NUMBERS[card], index
    bases, under, face_up = [NO_CARD] * MOST_COLUMNS, [NO_CARD] * DECK_SIZE, 0
    for column, pile in enumerate(variant.column_piles):
        hidden = piles[pile].count(FACE_DOWN)
        face_up |= as_bits(piles[pile][hidden:])
        if hidden or (piles[pile] and piles[pile][0][0] != "K"):
            dealt = position.face_down[pile][:hidden] if hidden else ()
            for card in (*dealt, piles[pile][hidden]):
                under[NUMBERS[card]], bases[column] = bases[column], NUMBERS[card]
    home = as_bits(card for pile in variant.foundation_piles for card in piles[pile])
    base_bits, places = sum(1 << card for card in bases if card != NO_CARD), 2 ** len(stock) - 1
    to["deal"] = (len(variant.columns), variant.stock.cards, order, place, bases, under, 0, 0)
    to["start"] = (0, home, face_up, base_bits, as_bits(stock), places, 0, len(piles[WASTE]))


def steps_of(line: Record) -> list[int]:
    return list(line["steps"][: line["length"]].tolist())


def as_moves(position: Position, steps: Iterable[int]) -> list[Move]:
    line = []
    for step in steps:
        card, is_done = CARDS[step & CARD], False
        while not is_done:
            move, is_done = _next_move(position, card, goes_home=bool(step & HOME))
            line.append(move)
            position = moves.make(position, move)
    return line


def _next_move(position: Position, card: Card, *, goes_home: bool) -> tuple[Move, bool]:
    """The move, and whether it is the card's own and not one that leads up to it."""
    variant, piles = position.variant, position.piles
    source = next((pile for pile, cards in enumerate(piles) if card in cards), WASTE)
    if source == WASTE and position.top(WASTE) != card:
        return DRAW, False
    run = piles[source][piles[source].index(card) :]
    is_covered = goes_home and len(run) > 1
    run = run[is_covered:]
    targets = variant.foundation_piles if goes_home and not is_covered else variant.column_piles
    target = next(_takers(position, targets, run[0]))
    names = variant.pile_names
    return str(Parts(names[source], names[target], cards=len(run))), not is_covered


def _takers(position: Position, piles: range, card: Card) -> Iterator[int]:
    return (pile for pile in piles if card in position.variant.takes(pile, position.top(pile)))
