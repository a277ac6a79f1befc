"""Compares a game's time with the least in which hands could have played it.

It counts only what the table never does for a player. Auto-play and Finish move cards to the
foundations, and one gesture may carry a run in many moves. So a client's `auto` flag is not needed.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from games.engine.notation import ANY_FOUNDATION, DRAW

_DRAW_SECONDS = 0.05
_CHOICE_SECONDS = 0.2
_GESTURE_SECONDS = 0.5  # With no stock, the hand must travel to another pile for each.
# An outage delays commands and then delivers them together. That shortens a game only if it holds
# up the first command, and until that is answered the player has no drawn card to play.
_SLACK_SECONDS = 5


class Speed(NamedTuple):
    seconds: float  # From the first counted action to the last.
    least_seconds: float

    @property
    def is_suspect(self) -> bool:
        return self.seconds + _SLACK_SECONDS < self.least_seconds


def measure(events: Iterable[tuple[str, datetime]], *, has_shortcut: bool = True) -> Speed:
    """Each event is an action, and the time at which the server took it.

    `has_shortcut` says that the table may send a run as many single moves.
    """
    least, times, has_rearranged = 0.0, [], False
    for action, at in events:
        if action == DRAW:
            least, has_rearranged = least + _DRAW_SECONDS, False
        elif action.startswith("w-t") or action.endswith("-w") or "+" in action:
            least += _CHOICE_SECONDS
        elif "-t" in action and not has_rearranged:  # With the shortcut, once in a turn.
            least, has_rearranged = least + _CHOICE_SECONDS, has_shortcut
        else:
            continue
        times.append(at)
    return _speed(times, least)


def measure_open_game(events: Iterable[tuple[str, datetime]], dealt_at: datetime) -> Speed:
    """It counts from the deal, because all of such a game can be played during an outage."""
    starts = list(_starts_of_gestures(events))
    return _speed([dealt_at, *starts], len(starts) * _GESTURE_SECONDS)


def _starts_of_gestures(events: Iterable[tuple[str, datetime]]) -> Iterator[datetime]:
    """A run moves only between piles that it has touched, so any other source is a new gesture."""
    touched: set[str] = set()
    for action, at in events:
        source, _, target = action.partition("-")
        if not target or target.startswith(ANY_FOUNDATION):
            continue
        if source not in touched:
            touched.clear()
            yield at
        touched |= {source, target}


def _speed(times: list[datetime], least: float) -> Speed:
    return Speed((max(times) - min(times)).total_seconds() if times else 0, round(least, 2))
