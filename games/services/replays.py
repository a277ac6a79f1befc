"""A finished game, to play back or to keep."""

import textwrap
from typing import NamedTuple

from games.engine.game import Status
from games.engine.position import Position
from games.models import Game
from games.services import snapshots
from games.services.limits import HourlyLimit
from games.services.public import Json, position_view
from games.services.refusal import RefusalError
from games.services.snapshots import Entry, Snapshot

LONG_GAME_EVENTS = 2_000  # Several times what a person's game holds.
LONG_GAME_READS = HourlyLimit("very long games opened from this address", 300)


class _History(NamedTuple):
    opening: Position
    end: Snapshot
    drawn: tuple[str, ...]
    events: list[tuple[Entry, int]]  # Each with the game's clock, in milliseconds.


def charge(record: Game, address: str) -> None:
    """Call before replaying a log for a request: a long one is cheap to ask for and slow to do."""
    if record.version > LONG_GAME_EVENTS:
        LONG_GAME_READS.spend(address)


def replay_view(record: Game) -> Json:
    """The opening and the log. Of the stock, only the cards that the player drew."""
    history = _history(record)
    return {
        "game": record.code,
        "player": record.player.shown_name,
        "variant": record.deal.variant,
        "status": history.end.game.status,
        "opening": position_view(history.opening),
        "drawn": history.drawn,
        "events": [
            {"do": entry.action, "auto": entry.auto, "seconds": clock / 1000}
            for entry, clock in history.events
        ],
    }


def text_record(record: Game) -> str:
    opening, end, drawn, events = _history(record)
    names = opening.variant.pile_names
    actions = [("+" if entry.auto else "") + entry.action for entry, _ in events]
    fields = {
        "Game": opening.variant.name,
        "Deal": f"{record.deal.code} ({record.deal.label})",
        "Player": record.player.shown_name,
        "Date": f"{record.created_at:%Y-%m-%d}",
        "Result": end.game.status,
        "Score": end.game.position.score,
        "Moves": end.game.move_count,
        "Seconds": end.milliseconds / 1000,
        "Clean": "yes" if end.is_clean else "no",
        **{names[pile]: " ".join(opening.piles[pile]) for pile in opening.variant.column_piles},
        "Drawn": " ".join(drawn),
    }
    head = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return f"{head}\n{textwrap.fill(' '.join(actions), 78, break_on_hyphens=False)}\n"


def _history(record: Game) -> _History:
    """Keeps no position but the first and the last: a log may hold 20,000."""
    start = end = snapshots.opening(record)
    deepest, events = 0, []
    for end in snapshots.history(start) if record.status != Status.PLAYING else ():
        assert end.last is not None
        events.append((end.last, end.milliseconds))
        deepest = max(deepest, end.game.position.drawn)
    if end.game.status is Status.PLAYING:  # Perhaps reopened since its row was read.
        raise RefusalError("illegal", "This game has no replay until it has ended")
    opening = start.game.position
    return _History(opening, end, opening.stock[:deepest], events)
