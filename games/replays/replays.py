"""A game that has ended, as a replay or as a text record."""

import textwrap
from typing import NamedTuple

from django.utils import translation

from games.common.api import Json
from games.common.errors import RefusalError
from games.engine.game import Status
from games.fair_play import access, clean
from games.fair_play.access import Access
from games.fair_play.visible import VisibleCards, visible_cards
from games.models import Game
from games.records import snapshots
from games.records.snapshots import HINT, PAUSE, RESUME, Entry, Snapshot

_OF_CLOCK = (PAUSE, RESUME)


class _History(NamedTuple):
    opening: VisibleCards
    end: Snapshot
    revealed: VisibleCards
    events: list[tuple[Entry, int]]  # Each with the game's clock, in milliseconds.


def replay_view(record: Game, granted: Access) -> Json:
    """The opening and the log. Of the hidden cards, only those that the player revealed."""
    history = _history(record, granted)
    return {
        "game": record.code,
        "player": record.player.shown_name,
        "computer": record.computer,
        "offline": record.is_offline,
        "variant": record.deal.variant,
        "status": history.end.game.status,
        "opening": history.opening.as_json(),
        **history.revealed.revealed_json(),
        "events": [_event_view(entry, clock) for entry, clock in history.events],
    }


def _event_view(entry: Entry, clock: int) -> Json:
    """To a program that knows no pause, "hint" is the event that takes a version and no card."""
    event = {"do": entry.action, "auto": entry.auto, "seconds": clock / 1000}
    return event | {"do": HINT, "clock": entry.action} if entry.action in _OF_CLOCK else event


def text_record(record: Game, granted: Access) -> str:
    opening, end, revealed, events = _history(record, granted)
    names = opening.variant.pile_names
    entries = (entry for entry, _ in events if entry.action not in _OF_CLOCK)
    actions = [("+" if entry.auto else "") + entry.action for entry in entries]
    turned_up = zip(names, revealed.turned_up, strict=False)
    with translation.override("en"):  # Programs read the record.
        label, player = record.deal.label, record.player.shown_name
    fields = {
        "Game": opening.variant.name,
        "Deal": f"{record.deal.code} ({label})",
        "Player": player,
        "Date": f"{record.created_at:%Y-%m-%d}",
        "Result": end.game.status,
        "Score": end.game.position.score,
        "Moves": end.game.move_count,
        "Seconds": "unknown" if record.is_offline else end.milliseconds / 1000,
        "Clean": "yes" if clean.is_clean(end) else "no",
        **{
            name: " ".join(cards) for name, cards in zip(names, opening.piles, strict=True) if cards
        },
        **{f"Under {name}": " ".join(cards) for name, cards in turned_up if cards},
        "Drawn": " ".join(revealed.drawn),
    }
    head = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return f"{head}\n{textwrap.fill(' '.join(actions), 78, break_on_hyphens=False)}\n"


def _history(record: Game, granted: Access) -> _History:
    """It keeps only the last position, because a log may hold 20,000."""
    access.require_no_tournament(record.deal)
    end, events = snapshots.opening(record), []
    for end in snapshots.history(end) if record.status != Status.PLAYING else ():  # noqa: B020
        assert end.last is not None
        events.append((end.last, end.milliseconds))
    if end.game.status is Status.PLAYING:  # It may have been reopened since its row was read.
        raise RefusalError(
            "illegal", translation.gettext("This game has no replay until it has ended")
        )
    return _History(visible_cards(record.deal, granted), end, visible_cards(end, granted), events)
