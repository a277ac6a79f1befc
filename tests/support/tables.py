"""Games and positions for tests of the rules."""

from collections.abc import Iterable, Iterator

from games.engine import moves
from games.engine.game import Game
from games.engine.position import Position
from games.engine.variants import Variant


def table(variant: Variant, stock: str = "", **piles: str) -> Position:
    """A made-up position: `table(PENTA, t1="9C 8H", stock="AS")`. Other piles are empty."""
    assert set(piles) <= set(variant.pile_names)
    cards = tuple(tuple(piles.get(name, "").split()) for name in variant.pile_names)
    return Position(variant, cards, tuple(stock.split()))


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
