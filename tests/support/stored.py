"""Games in the test process's own database, written as the server writes them."""

import secrets
from collections.abc import Iterable
from datetime import timedelta

from games.common import context
from games.deals import deals
from games.engine.variants import PENTA, Variant
from games.models import Game, Player, PooledDeal, Race
from games.play import move_log, starting
from games.races import lobby, progress
from games.records import snapshots
from games.records.snapshots import Entry, Snapshot
from tests.support.site_data import known_deal


def new_player(name: str | None = None) -> Player:
    return Player.objects.create(name=name or f"Tester {secrets.token_hex(6)}")


def begin(player: Player | None = None, variant: Variant = PENTA, number: int = 9) -> Game:
    return starting.start_or_resume(
        player or new_player(), deals.get_or_create_numbered(variant, number)
    )


def proposal(snapshot: Snapshot, action: str, gap: float = 1, command_id: str = "") -> Snapshot:
    """The snapshot after an action made `gap` seconds after the last one. Stores nothing."""
    at = snapshot.last.at + timedelta(seconds=gap) if snapshot.last else context.now()
    entry = Entry(command_id or secrets.token_hex(8), snapshot.check(action), False, at)
    return snapshot.after(entry)


def log_actions(record: Game, actions: str | Iterable[str], gap: float = 1) -> Game:
    """Commit each action. Returns the game as it is then stored."""
    snapshot = snapshots.load(record)
    for action in actions.split() if isinstance(actions, str) else actions:
        snapshot = proposal(snapshot, action, gap)
        assert move_log.append([snapshot]) == [True]
    return Game.objects.get(pk=record.pk)


def running_race(host, *rivals):
    """A race that began five minutes ago."""
    PooledDeal.objects.create(**known_deal(PENTA.id))
    race = lobby.create(host, PENTA, 15, public=False)
    for rival in rivals:
        lobby.join(race, rival)
    Race.objects.filter(pk=race.pk).update(starts_at=context.now() - timedelta(minutes=5))
    return progress.advance(Race.objects.get(pk=race.pk))


def finished_race(lines):
    """A race in which each of these players made these moves, and then stopped."""
    race = running_race(*lines)
    for player, line in lines.items():
        log_actions(race.games.get(player=player), [*line, "resign"])
    return progress.advance(race)
