"""What a client is told about a puzzle, and about its own puzzle rating."""

from games.common.api import Json
from games.engine import moves
from games.engine.game import Status
from games.engine.harmless import harmless_moves
from games.fair_play.visible import VisibleCards
from games.models import Player, PuzzleAttempt
from games.puzzles import ratings
from games.puzzles.collection import Puzzle
from games.puzzles.lines import Line


def state_view(
    puzzle: Puzzle, player: Player | None, attempt: PuzzleAttempt | None, line: Line | None = None
) -> Json:
    """Without a line, it shows where an open attempt has got to, or else the start."""
    is_open = attempt is None or attempt.is_open
    line = line or Line(puzzle, attempt.moves.split() if attempt and is_open else [])
    legal = moves.legal_moves(line.end) if line.status is Status.PLAYING else []
    rating = ratings.of_puzzle(puzzle)
    return {
        "puzzle": puzzle.code,
        "variant": puzzle.start.variant.id,
        "rating": ratings.points(rating),
        "attempts": rating.attempts,
        "solved": rating.solved,
        "line": line.moves,
        "status": line.status,
        "score": line.end.score,
        **VisibleCards.face_up(line.end).as_json(),
        "legal": legal,
        "harmless": harmless_moves(line.end, legal),
        "finish": [] if is_open else line.finish or [],
        "attempt": attempt.status if attempt else PuzzleAttempt.Status.OPEN,
        "rating_change": attempt and attempt.rating_change,
        "player": player_view(player),
    }


def player_view(player: Player | None) -> Json:
    rating = ratings.of_player(player)
    return {
        "rating": ratings.points(rating),
        "provisional": rating.attempts < ratings.RELIABLE_AFTER,
        "attempts": rating.attempts,
        "solved": rating.solved,
    }
