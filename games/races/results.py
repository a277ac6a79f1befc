"""Each seat's result. The order is by higher score, and then by who reached it first."""

from games.engine.game import Status
from games.models import Race, Racer

_FIELDS = ("game", "status", "rank", "score", "scored_after")


def read(race: Race) -> list[Racer]:
    """The seats in the order they were taken, with their final results or their results so far."""
    racers = list(race.racers.select_related("player", "game").order_by("pk"))
    if race.status != Race.Status.WAITING and not any(racer.status for racer in racers):
        _copy_from_games(race, racers)
    return racers


def store(race: Race) -> list[Racer]:
    """Call once, when all the race's games have ended."""
    racers = read(race)
    Racer.objects.bulk_update(racers, _FIELDS)
    return racers


def _copy_from_games(race: Race, racers: list[Racer]) -> None:
    games = {game.player_id: game for game in race.games.all()}
    for racer in racers:
        racer.game = game = games.get(racer.player_id or 0)
        if game:
            racer.status, racer.score = game.status, game.score
            racer.scored_after = game.scored_after
        else:  # An admin has removed it.
            racer.status = Status.RESIGNED
    for racer in racers:
        racer.rank = 1 + sum(_order(other) < _order(racer) for other in racers)


def _order(racer: Racer) -> tuple[int, int]:
    return -racer.score, racer.scored_after
