"""Proves facts about a position with no stock. It uses only the engine, and no solver or coach."""

from games.engine import equivalence, moves
from games.engine.position import Position
from games.puzzles.routine import routine_win

MOST_POSITIONS = 1_500


def is_won(position: Position) -> bool:
    return position.score == position.variant.goal


def is_proved_lost(starts: list[Position], most: int = MOST_POSITIONS) -> bool:
    """True only if it has tried every move in every position that can be reached, with no win."""
    seen, waiting = {equivalence.key(start) for start in starts}, list(starts)
    while waiting:
        position = waiting.pop()
        if is_won(position) or len(seen) > most:
            return False
        for move in moves.legal_moves(position):
            after = moves.make(position, move)
            if (key := equivalence.key(after)) not in seen:
                seen.add(key)
                waiting.append(after)
    return True


def is_solved_within(position: Position, most_moves: int) -> bool:
    """Whether any line of at most this many moves leads to where the rest is routine."""
    if routine_win(position) is not None:
        return True
    nexts = (moves.make(position, move) for move in moves.legal_moves(position))
    return most_moves > 0 and any(is_solved_within(after, most_moves - 1) for after in nexts)
