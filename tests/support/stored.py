"""Games in the test process's own database, written as the server writes them."""

import secrets
from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone

from games.engine.variants import PENTA, Variant
from games.models import Game, Player
from games.services import attempts, deals, move_log, snapshots
from games.services.snapshots import Entry, Snapshot


def new_player(name: str | None = None) -> Player:
    return Player.objects.create(name=name or f"Tester {secrets.token_hex(6)}")


def begin(player: Player | None = None, variant: Variant = PENTA, number: int = 9) -> Game:
    return attempts.start_or_resume(player or new_player(), deals.numbered_deal(variant, number))


def proposal(snapshot: Snapshot, action: str, gap: float = 1, command_id: str = "") -> Snapshot:
    """The snapshot after an action made `gap` seconds after the last one. Stores nothing."""
    at = snapshot.last.at + timedelta(seconds=gap) if snapshot.last else timezone.now()
    entry = Entry(command_id or secrets.token_hex(8), snapshot.check(action), False, at)
    return snapshot.after(entry)


def log_actions(record: Game, actions: str | Iterable[str], gap: float = 1) -> Game:
    """Commit each action. Returns the game as it is then stored."""
    snapshot = snapshots.load(record)
    for action in actions.split() if isinstance(actions, str) else actions:
        snapshot = proposal(snapshot, action, gap)
        assert move_log.append([snapshot]) == [True]
    return Game.objects.get(pk=record.pk)
