"""Race ratings, by OpenSkill's Plackett-Luce model, which rates any number of players at once."""

from openskill.models import PlackettLuce, PlackettLuceRating

from games.models import Player, Race, Rating
from games.races.order import ranks

_MODEL = PlackettLuce()
FIRST_POINTS = 1000
_POINTS_PER_UNIT = 40


def rate(race: Race) -> None:
    """Rate the accounts that made a move against each other.

    Call once, as the race ends, with its players locked: one may be in two races that end together.
    """
    places = ranks(race.games.filter(player__user__isnull=False, moves__gt=0))
    if len(places) < 2:
        return
    players = list(Player.objects.filter(pk__in=places).order_by("pk"))
    known = {r.player_id: r for r in Rating.objects.filter(player__in=places, variant=race.variant)}
    before = [known.get(player.pk) or _newcomer(player, race.variant) for player in players]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    after = _MODEL.rate(teams, ranks=[float(places[player.pk]) for player in players])
    for rating, (rated,) in zip(before, after, strict=True):
        change = _points(rated) - rating.points
        rating.mu, rating.sigma, rating.points = rated.mu, rated.sigma, _points(rated)
        rating.races += 1
        rating.save()
        race.racers.filter(player_id=rating.player_id).update(rating_change=change)


def _newcomer(player: Player, variant: str) -> Rating:
    first = _MODEL.rating()
    return Rating(
        player=player, variant=variant, mu=first.mu, sigma=first.sigma, points=FIRST_POINTS, races=0
    )


def _points(rating: PlackettLuceRating) -> int:
    """A cautious estimate, so that one lucky race does not top the list."""
    return round(FIRST_POINTS + _POINTS_PER_UNIT * rating.ordinal())
