"""Lines of play as they are stored: the moves, and a key for each position on the way."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import Protocol

from games.engine import equivalence, moves
from games.engine.notation import Move
from games.engine.position import Position


class Line(Protocol):
    @property
    def moves(self) -> str: ...

    @property
    def keys(self) -> str: ...


def key_of(position: Position) -> str:
    """A hash of `equivalence.key`. Keys are stored, so the hashed text must never change."""
    drawn, piles = equivalence.key(position)
    waste, columns, cells, foundations = (
        [(rule, cards) for (role, rule), cards in piles if role in wanted]
        for wanted in ("w", "t", "cs", "f")
    )
    text = repr((drawn, waste[0][1], columns, foundations, *cells))
    return blake2b(text.encode(), digest_size=8).hexdigest()


def stored(start: Position, line: Sequence[Move]) -> dict[str, str]:
    """The fields of a `Line`."""
    positions = accumulate(line, moves.make, initial=start)
    return {"moves": " ".join(line), "keys": " ".join(map(key_of, positions))}


def moves_left(line: Line, key: str) -> int:
    return line.keys.split()[::-1].index(key)


def follow(line: Line, position: Position) -> Iterator[Move]:
    """The rest of a line that passes through the position, in the names of its piles."""
    written, keys = line.moves.split(), line.keys.split()
    for step in range(len(written) - moves_left(line, key_of(position)), len(written)):
        legal = sorted(moves.legal_moves(position), key=lambda move: move != written[step])
        move = next(m for m in legal if key_of(moves.make(position, m)) == keys[step + 1])
        position = moves.make(position, move)
        yield move
