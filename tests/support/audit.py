"""Checks what a server has stored against its move logs, without the code that stored it."""

from collections import defaultdict
from datetime import UTC
from statistics import fmean
from typing import Any

from openskill.models import PlackettLuce

from games.engine.game import Game as EngineGame
from games.models import Game, Race, Rating, Tally
from games.records import snapshots


def read_audit() -> dict[str, Any]:
    games = list(Game.objects.select_related(*snapshots.RELATED))
    faults = [f"game {game.code}" for game in games if not _equals_its_replay(game)]
    tallies = {
        (each.player_id, each.variant, each.period): [each.games, each.wins, each.total_score]
        for each in Tally.objects.all()
    }
    if tallies != _recounted_tallies(games):
        faults.append("tallies")
    ratings = {(r.player_id, r.variant): (r.mu, r.sigma, r.races) for r in Rating.objects.all()}
    if ratings != _recounted_ratings():
        faults.append("ratings")
    logs = {g.code: [e.command_id for e in g.events.order_by("version")] for g in games}
    return {"logs": logs, "faults": faults, "tallies": len(tallies), "ratings": len(ratings)}


def _equals_its_replay(record: Game) -> bool:
    game, events = EngineGame(record.deal.opening()), list(record.events.order_by("version"))
    for event in events:
        game = game.play(event.action, auto=event.auto)
    clock = snapshots.load(record)
    return (
        [event.version for event in events] == list(range(1, record.version + 1))
        and (record.status, record.score) == (game.status, game.position.score)
        and (record.moves, record.milliseconds) == (game.move_count, clock.milliseconds)
        and record.scored_after == clock.scored_after
    )


def _recounted_tallies(games: list[Game]) -> dict[object, list[int]]:
    sums: defaultdict[object, list[int]] = defaultdict(lambda: [0, 0, 0])
    for game in games:
        if game.status != "playing" and game.moves and game.is_clean and game.deal.sealed:
            for period in ("all", "%G-W%V", "%Y-%m-%d"):
                name = game.moved_at.astimezone(UTC).strftime(period)
                for n, part in enumerate((1, game.status == "won", game.score)):
                    sums[game.player_id, game.deal.variant, name][n] += part
    return sums


def _recounted_ratings() -> dict[object, tuple[float, float, int]]:
    model = PlackettLuce()
    ratings: dict[object, tuple[float, float, int]] = {}
    for race in Race.objects.filter(status="finished").order_by("finished_at"):
        games = list(race.games.filter(player__user__isnull=False, moves__gt=0).order_by("player"))
        if len(games) < 2:
            continue
        keys = [(game.player_id, race.variant) for game in games]
        before = [ratings.get(key, (model.mu, model.sigma, 0)) for key in keys]
        results = [(-game.score, game.scored_after) for game in games]
        ranks = [float(sorted(results).index(result) + 1) for result in results]
        for n, key in enumerate(keys):
            duels = [
                model.rate([[model.rating(*before[i][:2])] for i in pair], [ranks[i] for i in pair])
                for pair in ((n, rival) for rival in range(len(keys)) if rival != n)
            ]
            own = [duel[0][0] for duel in duels]
            ratings[key] = (fmean(r.mu for r in own), fmean(r.sigma for r in own), before[n][2] + 1)
    return ratings
