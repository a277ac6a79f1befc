"""What is stored."""

from games.models.coaching import CoachResult
from games.models.deal import Deal
from games.models.event import Event
from games.models.game import Game, KeptResult
from games.models.look import Look
from games.models.player import Player
from games.models.puzzle import PlayerPuzzleRating, PuzzleAttempt, PuzzleRating
from games.models.race import Race, Racer
from games.models.solving import Finding, PooledDeal
from games.models.standing import Rating, Tally

__all__ = [
    "CoachResult",
    "Deal",
    "Event",
    "Finding",
    "Game",
    "KeptResult",
    "Look",
    "Player",
    "PlayerPuzzleRating",
    "PooledDeal",
    "PuzzleAttempt",
    "PuzzleRating",
    "Race",
    "Racer",
    "Rating",
    "Tally",
]
