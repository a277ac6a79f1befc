"""Race ratings, by OpenSkill. A race counts as the mean of a duel against each rival.

The model can rate a whole field at once, but third place may then gain more than a shared first.
"""

from collections.abc import Sequence
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating

from games.models import Player, Race, Racer, Rating

_MODEL = PlackettLuce()
FIRST_POINTS = 1000
_POINTS_PER_UNIT = 40


def rate(race: Race, racers: list[Racer]) -> None:
    """Rate the accounts that made a move against each other.

    Call once, as the race ends, with its players locked: one may be in two races that end together.
    """
    seats = {r.player: r for r in racers if r.player and r.player.user_id and _has_moved(r)}
    if len(seats) < 2:
        return
    known = {r.player_id: r for r in Rating.objects.filter(player__in=seats, variant=race.variant)}
    ratings = [known.get(player.pk) or _newcomer(player, race.variant) for player in seats]
    changes = apply_places(ratings, [seat.rank or 0 for seat in seats.values()])
    for rating, seat, change in zip(ratings, seats.values(), changes, strict=True):
        rating.save()
        seat.rating_change = change
        seat.save(update_fields=["rating_change"])


def apply_places(ratings: Sequence[Rating], places: Sequence[int]) -> list[int]:
    """Updates the ratings without saving them. Returns the points that each has gained."""
    field = [(each.mu, each.sigma, place) for each, place in zip(ratings, places, strict=True)]
    changes = []
    for n, rating in enumerate(ratings):
        duels = [_after_duel(field[n], rival) for rival in field[:n] + field[n + 1 :]]
        after = _MODEL.rating(fmean(d.mu for d in duels), fmean(d.sigma for d in duels))
        changes.append(_points(after) - rating.points)
        rating.mu, rating.sigma, rating.points = after.mu, after.sigma, _points(after)
        rating.races += 1
    return changes


def _after_duel(*pair: tuple[float, float, int]) -> PlackettLuceRating:
    """The new rating of the first of the two."""
    teams = [[_MODEL.rating(mu, sigma)] for mu, sigma, _ in pair]
    return _MODEL.rate(teams, ranks=[float(place) for _, _, place in pair])[0][0]


def _has_moved(racer: Racer) -> bool:
    return racer.game is not None and racer.game.moves > 0


def _newcomer(player: Player, variant: str) -> Rating:
    first = _MODEL.rating()
    return Rating(
        player=player, variant=variant, mu=first.mu, sigma=first.sigma, points=FIRST_POINTS, races=0
    )


def _points(rating: PlackettLuceRating) -> int:
    """A cautious estimate, so that one lucky race does not top the list."""
    return round(FIRST_POINTS + _POINTS_PER_UNIT * rating.ordinal())
