"""Games and positions for tests of the rules."""

from collections.abc import Iterable, Iterator
from random import Random

from games.engine import moves
from games.engine.cards import FACE_DOWN, RANKS, SUITS
from games.engine.game import Game
from games.engine.position import Position
from games.engine.variants import Variant


def table(variant: Variant, stock: str = "", **piles: str) -> Position:
    """A made-up position: `table(PENTA, t1="9C 8H", stock="AS")`. Other piles are empty.

    A "#" before a card lays it face down.
    """
    assert set(piles) <= set(variant.pile_names)
    written = [piles.get(name, "").split() for name in variant.pile_names]
    cards = tuple(tuple(FACE_DOWN if "#" in card else card for card in pile) for pile in written)
    down = tuple(tuple(card[1:] for card in pile if "#" in card) for pile in written)
    return Position(
        variant, cards, tuple(stock.split()), 0, down if variant.face_down_count else ()
    )


def cell_endgame(variant: Variant, cards: int, chance: Random) -> Position:
    """So many cards lie in the columns at random, and the rest are home."""
    home = [[rank + suit for rank in RANKS] for suit in SUITS]
    loose = [chance.choice([pile for pile in home if pile]).pop() for _ in range(cards)]
    chance.shuffle(loose)
    width = len(variant.columns)
    piles = [[], *(loose[column::width] for column in range(width)), *[[]] * variant.cells, *home]
    return Position(variant, tuple(map(tuple, piles)), ())


def dealt(variant: Variant, number: int) -> Game:
    return Game(Position.numbered(variant, number))


def played(game: Game, line: str | Iterable[str]) -> Game:
    """The game after a line. A "+" before a move makes it automatic."""
    for move in line.split() if isinstance(line, str) else line:
        game = game.play(move.lstrip("+"), auto=move.startswith("+"))
    return game


def reachable(start: Position) -> Iterator[Position]:
    """Every position that legal moves lead to, by plain search with no shortcut."""
    seen, unexplored = {start}, [start]
    while unexplored:
        position = unexplored.pop()
        yield position
        for move in moves.legal_moves(position):
            if (after := moves.make(position, move)) not in seen:
                seen.add(after)
                unexplored.append(after)
