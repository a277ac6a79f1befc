"""Puzzle ratings, by OpenSkill. A first attempt is a duel between the player and the puzzle."""

from openskill.models import PlackettLuce

from games.models import Player, PlayerPuzzleRating, PuzzleRating
from games.models.puzzle import RatedByPuzzles
from games.puzzles.collection import Puzzle

_MODEL = PlackettLuce()
FIRST_POINTS = 1000
RELIABLE_AFTER = 10  # Attempts.
_POINTS_PER_UNIT = 40
_PUZZLE_SIGMA = 5.0  # Below a new player's, because mining has already made a guess.


def points(rating: RatedByPuzzles) -> int:
    """The mean, and not a cautious estimate as in races, so that both sides are on one scale."""
    return round(FIRST_POINTS + _POINTS_PER_UNIT * (rating.mu - _MODEL.mu))


def of_player(player: Player | None) -> PlayerPuzzleRating:
    stored = player and PlayerPuzzleRating.objects.filter(player=player).first()
    return stored or PlayerPuzzleRating(mu=_MODEL.mu, sigma=_MODEL.sigma)


def of_puzzle(puzzle: Puzzle) -> PuzzleRating:
    stored = PuzzleRating.objects.filter(puzzle=puzzle.code).first()
    return stored or PuzzleRating(puzzle=puzzle.code, **_first_guess(puzzle))


def points_of_puzzles(puzzles: list[Puzzle]) -> dict[str, int]:
    stored = {each.puzzle: points(each) for each in PuzzleRating.objects.all()}
    return {each.code: stored.get(each.code, each.first_rating) for each in puzzles}


def rate(player: Player, puzzle: Puzzle, *, is_solved: bool) -> int:
    """Returns the points that the player has gained. Call it with the player's row locked."""
    own = of_player(player)
    own.player, before = player, points(own)
    rival, _ = PuzzleRating.objects.select_for_update().get_or_create(
        puzzle=puzzle.code, defaults=_first_guess(puzzle)
    )
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in (own, rival)]
    rated = _MODEL.rate(teams, ranks=[1.0, 2.0] if is_solved else [2.0, 1.0])
    for each, (after,) in zip((own, rival), rated, strict=True):
        each.mu, each.sigma = after.mu, after.sigma
        each.attempts += 1
        each.solved += is_solved
        each.save()
    return points(own) - before


def _first_guess(puzzle: Puzzle) -> dict[str, float]:
    mu = _MODEL.mu + (puzzle.first_rating - FIRST_POINTS) / _POINTS_PER_UNIT
    return {"mu": mu, "sigma": _PUZZLE_SIGMA}
