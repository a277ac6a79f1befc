"""What the search counts against a position. `benchmarks.columns.tune` tunes the weights."""

from typing import NamedTuple

from games.engine.variants import Variant


class Weights(NamedTuple):
    move: int = 0  # For each move made.
    crowding: int = 0  # For each doubling of the positions of one group in a layer.
    deal: int = 0  # For each deal made. It matters only to the coach.
    card: int = 0  # For each card that is not home.
    face_down: int = 0
    # These three grow as a square root, so that it pays to finish one column first.
    first_face_down: int = 0
    first_obstacle: int = 0  # Face-down cards and breaks together.
    cover: int = 0  # Face-down cards times the breaks over them.
    gap: int = 0  # A card on a higher one that does not take it.
    inversion: int = 0  # A card on one that is not higher.
    high_break: int = 0  # Added to those two, in proportion to the upper card's rank.
    buried_king: int = 0  # Added if the upper card is a King.
    mixed: int = 0  # A card on one of another suit that takes it.
    high_mixed: int = 0  # Added in proportion to the rank.
    hidden_order: int = 0  # The share of those six, in 100, that counts on a face-down card.
    knot: int = 0  # A card with one that it takes higher up in its column.
    block: int = 0  # A card under a higher one of its suit.
    ace_on_top: int = 0
    column: int = 0  # For each that is not empty.
    base: int = 0  # Added if its first card is not a King.
    low_base: int = 0  # Added in proportion to that card's distance from a King.
    no_space: int = 0  # If no column is empty.
    variety: int = 0  # For each four cards that no top card takes.
    ready: int = 0  # For each move short of four that would undo a break or turn a card up.


def kind_of(variant: Variant) -> str:
    """Games of one kind share their weights."""
    if variant.lifts == "suit":
        return {1: "one suit", 2: "two suits"}.get(len(set(variant.suits)), "four suits")
    if variant.removes_runs:
        return "groups to runs"
    return "groups by suit" if variant.columns[0].by_suit else "groups"


WEIGHTS = {
    "one suit": Weights(
        move=10, crowding=12, card=2, face_down=20, first_face_down=10, first_obstacle=30, cover=2,
        gap=36, inversion=44, high_break=2, buried_king=5, mixed=22, high_mixed=2, hidden_order=70,
        knot=1, block=1, ace_on_top=2, column=25, base=10, low_base=10,
    ),
    "two suits": Weights(
        move=12, crowding=61, card=1, face_down=37, first_face_down=1, first_obstacle=41, cover=9,
        gap=36, inversion=38, buried_king=15, mixed=60, high_mixed=5, hidden_order=98, knot=12,
        block=1, ace_on_top=3, column=37, base=7, low_base=1,
    ),
    "four suits": Weights(
        move=2, crowding=61, card=1, face_down=37, first_face_down=1, first_obstacle=41, cover=9,
        gap=26, inversion=28, buried_king=15, mixed=72, high_mixed=5, hidden_order=98, knot=12,
        block=1, ace_on_top=3, column=37, base=7, low_base=1,
    ),
    "groups": Weights(
        move=3, crowding=21, card=22, face_down=57, first_face_down=5, first_obstacle=3, gap=8,
        inversion=8, high_break=4, buried_king=11, hidden_order=66, knot=3, block=3, column=3,
        base=9,
    ),
    "groups by suit": Weights(
        move=4, crowding=12, card=6, face_down=40, first_face_down=10, first_obstacle=5, cover=2,
        gap=12, inversion=16, high_break=2, buried_king=10, hidden_order=70, knot=15, block=15,
        column=5, base=10,
    ),
    "groups to runs": Weights(
        move=4, crowding=12, card=6, face_down=40, first_face_down=10, first_obstacle=5, cover=2,
        gap=12, inversion=16, high_break=2, buried_king=10, hidden_order=70, knot=30, column=5,
        base=10,
    ),
}  # fmt: skip
