"""How a game's cards are laid out, and how its stock gives up the rest."""

from typing import Literal, NamedTuple


class Dealt(NamedTuple):
    """One card of the opening."""

    column: int  # Counted from 1.
    is_face_down: bool


class Place(NamedTuple):
    """Where a column of one card lies among others that overlap it."""

    across: int  # In half cards from the left.
    row: int  # From the top.

    def covers(self, other: "Place") -> bool:
        return self.row == other.row + 1 and abs(self.across - other.across) == 1


class Stock(NamedTuple):
    to: Literal["waste", "columns"] = "waste"  # Columns get a card each, from the left.
    cards: int = 1  # How many a draw takes, or else what is left.
    redeals: int | None = 0  # How often the waste may be turned over. None for no limit.
    starts_waste: bool = False  # The opening puts one card on the waste.
    shows_next: bool = False  # Its next card lies face up, as the pile "s".
    needs_full_columns: bool = False  # No column may be empty, if there are cards enough.


ONE_PASS = Stock()


def face_up(first: int, last: int) -> tuple[Dealt, ...]:
    """A card for each column from `first` to `last`, which may lie to its left."""
    return tuple(Dealt(column, is_face_down=False) for column in _span(first, last))


def face_down(first: int, last: int) -> tuple[Dealt, ...]:
    return tuple(Dealt(column, is_face_down=True) for column in _span(first, last))


def _span(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)
