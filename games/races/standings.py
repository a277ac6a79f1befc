"""A race's standings, as the API and the socket send them. They hold scores, and no card."""

from datetime import datetime
from typing import NamedTuple

from django.utils.translation import get_language

from games.common import context
from games.common.api import Json
from games.fair_play import contest_rules
from games.models import Game, Race, Racer
from games.races import progress, results
from games.races.computers import plans
from games.records import snapshots


class Standings(NamedTuple):
    """Read once, and then shown to each viewer."""

    race: Race
    racers: list[Racer]
    held_up: set[int]  # The ids of computers that are waiting for a worker.
    names_by_language: dict[str | None, list[str]]

    def game_of(self, player_id: int | None) -> Game | None:
        return next((r.game for r in self.racers if player_id and r.player_id == player_id), None)

    def names(self) -> list[str]:
        """By seat. They are worded once for all the viewers who share a language."""
        if (language := get_language()) not in self.names_by_language:
            self.names_by_language[language] = [racer.shown_name for racer in self.racers]
        return self.names_by_language[language]


def advance_and_read(race: Race) -> Standings:
    race = progress.advance(Race.objects.select_related("deal", "rematch").get(pk=race.pk))
    if race.status == Race.Status.FINISHED:
        # Loaded here, as the view is built where no query may run.
        race = Race.objects.select_related("deal", "rematch").get(pk=race.pk)
    racers = results.read(race)
    may_wait = race.status == Race.Status.RUNNING and any(racer.computer for racer in racers)
    return Standings(race, racers, plans.held_up(race) if may_wait else set(), {})


def race_view(standings: Standings, viewer_id: int | None) -> Json:
    race, racers, held_up, _ = standings
    names = standings.names()
    own = standings.game_of(viewer_id)
    is_over = race.status == Race.Status.FINISHED
    may_watch = contest_rules.may_watch_racers(race, own)

    def is_present(racer: Racer) -> bool:
        if racer.computer:
            return racer.player_id not in held_up
        return is_over or racer.present_until > context.now()

    def entry(racer: Racer) -> Json:
        seat = racers.index(racer)
        return {
            "player": names[seat],
            "avatar": racer.player and racer.player.avatar,
            "computer": racer.computer,
            "seat": seat,
            "score": racer.score,
            "status": racer.status or "waiting",
            "rank": racer.rank,
            "scored_after": racer.scored_after / 1000,
            "game": racer.game.code if racer.game and may_watch else None,
            "mine": viewer_id is not None and racer.player_id == viewer_id,
            "host": race.host_id is not None and racer.player_id == race.host_id,
            "present": is_present(racer),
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
        "players": [entry(r) for r in sorted(racers, key=lambda r: r.rank or 0)],
    }


def score_lines(standings: Standings) -> list[list[tuple[float, int]]]:
    """For each seat, the seconds at which its score changed, with the new score."""
    return [_score_line(racer) for racer in standings.racers]


def _score_line(racer: Racer) -> list[tuple[float, int]]:
    if (record := racer.game) is None:  # The log is gone, and only its last point is known.
        return [(0.0, 0), (racer.scored_after / 1000, racer.score)]
    line = [(0.0, 0)]
    for snapshot in snapshots.history(snapshots.opening(record)):
        if (score := snapshot.game.position.score) != line[-1][1]:
            line.append((snapshot.milliseconds / 1000, score))
    return line


def _stamp(moment: datetime | None) -> float | None:
    return moment.timestamp() if moment else None
