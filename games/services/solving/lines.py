"""Lines of play as they are stored: the moves, and a key for each position on the way."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import accumulate

from games.engine import moves
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import WASTE
from games.models.solving import Line

_NO_SUITS = str.maketrans("", "", "CDHS")


def key_of(position: Position) -> str:
    """The same for positions of a deal that play alike.

    So a player who picks another empty column or foundation than a line's is still on it.
    """
    variant = position.variant
    piles = [
        "".join(cards[-1:] if pile in variant.foundation_piles else cards)
        for pile, cards in enumerate(position.piles)
    ]
    builds = list(variant.builds.values())
    if not any(build.by_suit for build in builds):
        piles = [cards.translate(_NO_SUITS) for cards in piles]
    columns = sorted(
        (variant.columns.index(build), piles[pile])
        for pile, build in zip(variant.column_piles, variant.columns, strict=True)
    )
    foundations = sorted(
        (variant.foundations.index(build), piles[pile])
        for pile, build in zip(variant.foundation_piles, variant.foundations, strict=True)
    )
    text = repr((position.drawn, piles[WASTE], columns, foundations))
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
