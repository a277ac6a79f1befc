"""Plays a game to its end with a small search for each turn."""

import numpy as np

from games.coach.columns.turns import go_on_from
from games.engine.position import Position
from games.solver.columns.beam import advance
from games.solver.columns.passes import Pass, Search, encode
from games.solver.columns.table import UNKNOWN, Table
from games.solver.compiled.jit import Array

_WIN_BONUS = 20  # In cards.
_ENTRIES = 1 << 30  # A pass here is small, so it runs in one piece.


def last_table(position: Position, config: Pass) -> Table:
    search = Search(position.masked())
    search.configure(config)
    _play_on(search, np.array(encode(position)[0], np.uint8))
    return search.work["start"][0]


def best_option(search: Search, config: Pass, guesses: Array) -> int:
    """Of the options that the last pass found, the one that ends best over all the guesses.

    Each round plays every option that is left with the same guesses, and drops the worse half.
    """
    work, goal = search.work, search.start.variant.goal
    faces, start = work["rules"]["faces"], work["start"]
    tables = work["nodes"][list(search.options)]
    seen, secrets = faces.copy(), faces.copy()
    hidden = np.flatnonzero(seen == UNKNOWN)
    totals = dict.fromkeys(range(len(tables)), 0)
    search.configure(config)
    for batch in np.array_split(guesses, (len(tables) - 1).bit_length()):
        for guess in batch:
            secrets[hidden] = guess
            for option in totals:
                faces[:], start[0] = seen, tables[option]
                _play_on(search, secrets)
                score = int(start[0]["score"])
                totals[option] += score - int(start[0]["hidden"]) + _WIN_BONUS * (score == goal)
        ranked = sorted(totals, key=lambda option: (-totals[option], option))
        totals = {option: totals[option] for option in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))


def _play_on(search: Search, secrets: Array) -> None:
    workspaces = search.work.base
    goes_on = go_on_from(workspaces, secrets, False)
    while goes_on:
        advance(workspaces, _ENTRIES, True, -1)
        goes_on = go_on_from(workspaces, secrets, True)
