"""What is stored."""

from games.models.coaching import CoachResult
from games.models.computer_plan import ComputerPlan
from games.models.deal import Deal
from games.models.event import Event
from games.models.game import Game, KeptResult
from games.models.look import Look
from games.models.performance import Performance, PlayerRating
from games.models.player import Player, Preferences
from games.models.puzzle import PlayerPuzzleRating, PuzzleAttempt, PuzzleRating
from games.models.race import Race, Racer
from games.models.social.club import Club, ClubEvent, Member
from games.models.social.friends import Block, DirectChallenge, Follow, Reaction
from games.models.social.notice import Notice
from games.models.social.tournament import Entrant, Tournament
from games.models.solving import Finding, PooledDeal
from games.models.standing import Rating, Tally
from games.models.suspicion import Suspicion

__all__ = [
    "Block",
    "Club",
    "ClubEvent",
    "CoachResult",
    "ComputerPlan",
    "Deal",
    "DirectChallenge",
    "Entrant",
    "Event",
    "Finding",
    "Follow",
    "Game",
    "KeptResult",
    "Look",
    "Member",
    "Notice",
    "Performance",
    "Player",
    "PlayerPuzzleRating",
    "PlayerRating",
    "PooledDeal",
    "Preferences",
    "PuzzleAttempt",
    "PuzzleRating",
    "Race",
    "Racer",
    "Rating",
    "Reaction",
    "Suspicion",
    "Tally",
    "Tournament",
]
