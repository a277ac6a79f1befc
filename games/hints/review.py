"""Where a game was lost: a bisection for the last position that is known to be winnable.

Only the searches' results are kept between calls.
"""

from functools import reduce
from typing import NamedTuple

from games.common.api import Json
from games.engine import moves
from games.engine.game import Status
from games.engine.position import Position
from games.fair_play.access import Access
from games.fair_play.visible import visible_in_win
from games.hints.searches import Searches
from games.models import Game
from games.records import snapshots
from games.records.snapshots import Snapshot
from games.solver.solution import Verdict
from games.workers import lines

SEARCH_SECONDS = 0.7


class Checkpoint(NamedTuple):
    """A position that undo can return to."""

    position: Position
    moves: int
    version: int  # The last at which the game stood here.


def advance(record: Game, player_id: int, granted: Access) -> Json:
    """Returns the review, or else starts the next search and returns the progress."""
    checkpoints, end = _checkpoints(record)
    status = end.game.status
    searches = Searches(record.deal, player_id)
    keys = [lines.key_of(checkpoint.position) for checkpoint in checkpoints]
    # Read in this order, a search that ends between the two is still among the wins.
    verdicts, wins = searches.verdicts(), searches.wins()
    if status is Status.LOST:
        verdicts[keys[-1]] = Verdict.UNWINNABLE

    # Whatever leads to a winnable position is winnable, so only what follows `good` is in doubt.
    last = len(checkpoints) - 1
    winning = [n for n, key in enumerate(keys) if key in wins]
    good = last if status is Status.WON else max(winning, default=-1)
    searched = [n for n in range(good + 1, len(checkpoints)) if keys[n] in verdicts]
    bad = min(searched, default=len(checkpoints))
    if bad - good > 1:
        probe = (good + bad) // 2 if searched else last
        guide = [checkpoints[good].position] if good >= 0 else []
        searches.start(checkpoints[probe].position, SEARCH_SECONDS, guide)
        most = len(checkpoints).bit_length() + 1
        left = (bad - good - 1).bit_length() + (not searched)
        return {"done": False, "searched": max(most - left, 0), "searches": most}

    lost = next((n for n in searched if verdicts[keys[n]] is Verdict.UNWINNABLE), None)
    doubt = Verdict.UNKNOWN if lost is None else Verdict.UNWINNABLE
    win = wins.get(keys[good]) if good >= 0 else None
    return {
        "done": True,
        "version": checkpoints[last].version,
        "verdict": Verdict.WINNABLE if good == last else doubt,
        "winnable": _place(checkpoints[good]) | {"undos": last - good} if good >= 0 else None,
        "lost": None if lost is None else _place(checkpoints[lost]),
        "mistake": good >= 0 and lost == good + 1,
        "win": win and _win_view(win, checkpoints[good].position, end, granted),
    }


def _win_view(win: lines.Line, start: Position, end: Snapshot, granted: Access) -> Json | None:
    """The win is the solver's own game. Like any replay, it needs the cards that it reveals."""
    line = list(lines.follow(win, start))
    won = reduce(moves.make, line, start)
    cards = visible_in_win(end, won, granted)
    return None if cards is None else {"moves": line, **cards.revealed_json()}


def _checkpoints(record: Game) -> tuple[list[Checkpoint], Snapshot]:
    """From the opening to the game's last position, without what was undone."""
    end = snapshots.opening(record)
    latest = {0: Checkpoint(end.game.position, 0, 0)}
    for end in snapshots.history(end):  # noqa: B020
        latest[end.game.move_count] = Checkpoint(
            end.game.position, end.game.move_count, end.version
        )
    checkpoints, step = [latest[end.game.move_count]], end.game.done
    while step:
        checkpoints.append(latest[checkpoints[-1].moves - len(step.moves)])
        step = step.rest
    return checkpoints[::-1], end


def _place(checkpoint: Checkpoint) -> Json:
    return {"version": checkpoint.version, "moves": checkpoint.moves}
