"""What a player has achieved. Milestones are worked out from results, and never stored."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import Exists, OuterRef

from games.models import Entrant, Player, PlayerPuzzleRating, Racer

# For each kind, the counts that earn a milestone. `profiles/milestone.html` has the words.
STEPS = {
    "wins": (1, 10, 100, 1000),
    "games": (10, 100, 1000),
    "daily_streak": (3, 7, 30, 100, 365),
    "hard_wins": (1, 10, 100),
    "puzzles": (1, 10, 100),
    "races": (1, 10, 100),
    "tournaments": (1, 10, 100),
}


class Milestone(NamedTuple):
    kind: str
    step: int
    reached: int

    @property
    def is_earned(self) -> bool:
        return self.reached >= self.step


def of(player: Player, counts: Mapping[str, int]) -> list[Milestone]:
    """For each kind, the highest that is earned, or else the first to aim for.

    `counts` has the kinds that the caller has counted from the player's games.
    """
    puzzles = PlayerPuzzleRating.objects.filter(player=player).values_list("solved", flat=True)
    # A first place counts only if someone was beaten.
    racers = Racer.objects.filter(race=OuterRef("race"), rank__gt=1)
    entrants = Entrant.objects.filter(tournament=OuterRef("tournament"), rank__gt=1, moves__gt=0)
    counts = {
        **counts,
        "puzzles": puzzles.first() or 0,
        "races": player.races.filter(Exists(racers), rank=1).count(),
        "tournaments": player.entries.filter(Exists(entrants), rank=1).count(),
    }
    return [
        Milestone(
            kind, max((n for n in steps if n <= counts[kind]), default=steps[0]), counts[kind]
        )
        for kind, steps in STEPS.items()
    ]
