"""Where a game was lost: a bisection for the last position that is known to be winnable.

Nothing is kept between calls but the findings. Each call starts the next search, if one is needed.
"""

from typing import NamedTuple

from games.engine.game import Status
from games.engine.position import Position
from games.models import Finding, Game
from games.services import snapshots
from games.services.public import Json
from games.services.solving import lines
from games.services.solving.findings import Findings
from games.solver.solution import Verdict

SEARCH_SECONDS = 0.7


class Stop(NamedTuple):
    """A position that undo can return to."""

    position: Position
    moves: int
    version: int  # The last at which the game stood here.


def review(record: Game, player_id: int) -> Json:
    stops, status = _stops(record)
    findings = Findings(record.deal, player_id)
    keys = [lines.key_of(stop.position) for stop in stops]
    # Read in this order, a search that ends between the two is still among the wins.
    verdicts, wins = findings.verdicts(), findings.wins()
    if status is Status.LOST:
        verdicts[keys[-1]] = Verdict.UNWINNABLE

    # Whatever leads to a winnable position is winnable, so only what follows `good` is in doubt.
    last = len(stops) - 1
    winning = [n for n, key in enumerate(keys) if key in wins]
    good = last if status is Status.WON else max(winning, default=-1)
    searched = [n for n in range(good + 1, len(stops)) if keys[n] in verdicts]
    bad = min(searched, default=len(stops))
    if bad - good > 1:
        probe = (good + bad) // 2 if searched else last
        guide = [stops[good].position] if good >= 0 else []
        findings.ask(stops[probe].position, SEARCH_SECONDS, guide)
        searches = len(stops).bit_length() + 1
        left = (bad - good - 1).bit_length() + (not searched)
        return {"done": False, "searched": max(searches - left, 0), "searches": searches}

    lost = next((n for n in searched if verdicts[keys[n]] is Verdict.UNWINNABLE), None)
    doubt = Verdict.UNKNOWN if lost is None else Verdict.UNWINNABLE
    win = wins.get(keys[good]) if good >= 0 and status is not Status.PLAYING else None
    return {
        "done": True,
        "version": stops[last].version,
        "verdict": Verdict.WINNABLE if good == last else doubt,
        "winnable": _mark(stops[good]) | {"undos": last - good} if good >= 0 else None,
        "lost": None if lost is None else _mark(stops[lost]),
        "mistake": good >= 0 and lost == good + 1,
        "win": win and _win(win, stops[good].position),
    }


def _stops(record: Game) -> tuple[list[Stop], Status]:
    """From the opening to the game's last position, without what was undone."""
    end = snapshots.opening(record)
    latest = {0: Stop(end.game.position, 0, 0)}
    for end in snapshots.history(end):  # noqa: B020
        latest[end.game.move_count] = Stop(end.game.position, end.game.move_count, end.version)
    stops, step = [latest[end.game.move_count]], end.game.done
    while step:
        stops.append(latest[stops[-1].moves - len(step.moves)])
        step = step.rest
    return stops[::-1], end.game.status


def _mark(stop: Stop) -> Json:
    return {"version": stop.version, "moves": stop.moves}


def _win(win: Finding, position: Position) -> Json:
    """The solver's own game on the deal, and like any replay it shows the cards that it draws."""
    return {"moves": list(lines.follow(win, position)), "drawn": position.stock}
