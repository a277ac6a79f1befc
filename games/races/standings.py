"""A race's standings, as the API and the socket send them. They hold scores, and no card."""

from datetime import datetime
from typing import NamedTuple

from games.common import context
from games.common.api import Json
from games.fair_play import race_rules
from games.models import Game, Race, Racer
from games.races import progress
from games.races.order import ranks
from games.records import snapshots


class Standings(NamedTuple):
    """Read once, and then shown to each viewer."""

    race: Race
    racers: list[Racer]
    games: dict[int, Game]  # By player.


def advance_and_read(race: Race) -> Standings:
    race = progress.advance(Race.objects.select_related("deal", "rematch").get(pk=race.pk))
    racers = list(race.racers.select_related("player").order_by("pk"))
    if race.status == Race.Status.FINISHED:
        # Loaded here, as the view is built where no query may run.
        race = Race.objects.select_related("deal", "rematch").get(pk=race.pk)
    return Standings(race, racers, {game.player_id: game for game in race.games.all()})


def race_view(standings: Standings, viewer_id: int | None) -> Json:
    race, racers, games = standings
    own = games.get(viewer_id) if viewer_id else None
    is_over = race.status == Race.Status.FINISHED
    may_watch = race_rules.may_watch_racers(race, own)
    places = ranks(games.values())

    def entry(racer: Racer) -> Json:
        game = games.get(racer.player_id)
        return {
            "player": racer.player.shown_name,
            "seat": racers.index(racer),
            "score": game.score if game else 0,
            "status": game.status if game else "waiting",
            "rank": places.get(racer.player_id),
            "scored_after": game.scored_after / 1000 if game else 0,
            "game": game.code if game and may_watch else None,
            "mine": racer.player_id == viewer_id,
            "host": racer.player_id == race.host_id,
            "present": is_over or racer.present_until > context.now(),
            "rating_change": racer.rating_change,
        }

    return {
        "type": "race",
        "code": race.code,
        "variant": race.variant,
        "status": race.status,
        "minutes": race.minutes,
        "public": race.is_public,
        "starts_with": race.starts_with,
        "starts_at": _stamp(race.starts_at),
        "dealing": race.is_dealing,
        "ends_at": _stamp(race.finished_at or race.ends_at),
        "game": own.code if own else None,
        "deal": race.deal.code if is_over and race.deal else None,
        "rematch": race.rematch.code if is_over and race.rematch else None,
        "players": [entry(r) for r in sorted(racers, key=lambda r: places.get(r.player_id, 0))],
    }


def score_lines(standings: Standings) -> list[list[tuple[float, int]]]:
    """For each seat, the seconds at which its score changed, with the new score."""
    records = standings.race.games.select_related(*snapshots.RELATED)
    lines = {record.player_id: _score_line(record) for record in records}
    return [lines.get(racer.player_id, []) for racer in standings.racers]


def _score_line(record: Game) -> list[tuple[float, int]]:
    line = [(0.0, 0)]
    for snapshot in snapshots.history(snapshots.opening(record)):
        if (score := snapshot.game.position.score) != line[-1][1]:
            line.append((snapshot.milliseconds / 1000, score))
    return line


def _stamp(moment: datetime | None) -> float | None:
    return moment.timestamp() if moment else None
