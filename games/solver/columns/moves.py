"""Lists the moves that are worth trying, other than a deal."""

from games.solver.columns import MOST_COLUMNS
from games.solver.columns.table import (
    HOME,
    MOST_CARDS,
    NO_FACE,
    Rules,
    Table,
    goes_home,
    pack,
    run_length,
)
from games.solver.compiled.jit import Array, compiled, inlined

MOST_MOVES = (MOST_CARDS + 1) * MOST_COLUMNS


@compiled
def list_moves(rules: Rules, table: Table, is_thorough: bool, found: Array) -> tuple[int, bool]:
    """Fill `found`. Return how many there are, and whether one that could matter was left out."""
    count = wanted = in_play = 0
    first_empty = -1
    for suit in range(4):
        in_play |= 0x1111111111111 << suit + 4 * table.home[suit]
    for column in range(rules.columns):
        face = rules.faces[table.tops[column]]
        wanted |= rules.takes[face]
        if face == NO_FACE and first_empty < 0:
            first_empty = column
        if goes_home(rules, table, face):
            found[count] = pack(column, HOME, 1)
            if not rules.takes[face] & in_play:  # No card can ever need it, so it goes at once.
                found[0] = found[count]
                return 1, False
            count += 1

    has_left_out = False
    for source in range(rules.columns):
        height, card = table.heights[source], table.tops[source]
        most = height - table.down[source] if rules.lifts_any else run_length(rules, table, source)
        for cards in range(1, most + 1):
            face, card = rules.faces[card], table.under[card]
            for target in range(rules.columns if wanted >> face & 1 else 0):
                top = rules.faces[table.tops[target]]
                if target == source or not rules.takes[top] >> face & 1:
                    continue
                if top == NO_FACE and (target != first_empty or cards == height):
                    # Only the cards still to be dealt make one column differ from another.
                    if not table.stock:
                        continue
                    if not is_thorough and (cards == height or not rules.lifts_any):
                        has_left_out = True
                        continue
                splits_run = cards < most and not rules.lifts_any
                if splits_run and not (
                    is_thorough or _is_useful_split(rules, table, face, target, cards, most)
                ):
                    has_left_out = True
                    continue
                found[count] = pack(source, target, cards)
                count += 1
    return count, has_left_out


@inlined
def _is_useful_split(
    rules: Rules, table: Table, face: int, target: int, cards: int, run: int
) -> bool:
    """It makes a longer run, or it fills an empty column so that the stock can be dealt."""
    top = rules.faces[table.tops[target]]
    if top == NO_FACE:
        return cards == 1 and table.stock > 0
    return top == face + 4 and run_length(rules, table, target) + cards > run
