"""What is stored."""

from games.models.coaching import CoachResult
from games.models.computer_plan import ComputerPlan
from games.models.deal import Deal
from games.models.event import Event
from games.models.game import Game, KeptResult
from games.models.look import Look
from games.models.performance import Performance, PlayerRating
from games.models.player import Player
from games.models.puzzle import PlayerPuzzleRating, PuzzleAttempt, PuzzleRating
from games.models.race import Race, Racer
from games.models.solving import Finding, PooledDeal
from games.models.standing import Rating, Tally
from games.models.suspicion import Suspicion

__all__ = [
    "CoachResult",
    "ComputerPlan",
    "Deal",
    "Event",
    "Finding",
    "Game",
    "KeptResult",
    "Look",
    "Performance",
    "Player",
    "PlayerPuzzleRating",
    "PlayerRating",
    "PooledDeal",
    "PuzzleAttempt",
    "PuzzleRating",
    "Race",
    "Racer",
    "Rating",
    "Suspicion",
    "Tally",
]
