"""A turn is the solver's search on a table whose secret cards are blank. It ends at a new card."""

import numpy as np

from games.coach.columns import rollouts, styles
from games.coach.view import View
from games.engine.notation import Move
from games.engine.position import Position
from games.solver.columns.passes import NUMBERS, Search, as_moves
from games.solver.compiled.jit import Array

ROLLOUTS = 8

_GUESSES = 48


def advise(view: View, level: int, seed: int) -> list[Move]:
    variant, start = view.variant, view.position
    search, score, line = Search(start), start.score, list[int]()
    for config in (styles.first_look(variant, level), styles.second_look(variant, level)):
        search.run(config._replace(seed=seed) if config.noise else config)
        if search.options:
            return as_moves(start, _best_line(search, view))
        if search.best_score > score:
            score, line = search.best_score, search.best_line()
        if score == variant.goal:
            break
    return as_moves(start, line)


def rollout(position: Position) -> int:
    return int(rollouts.last_table(position, styles.rollout_pass(position.variant))["score"])


def _best_line(search: Search, view: View) -> list[int]:
    lines = [search.line_to(node) for node in search.options]
    if len(lines) == 1:
        return lines[0]
    return lines[rollouts.best_option(search, styles.rollout_pass(view.variant), _guesses(view))]


def _guesses(view: View) -> Array:
    """Orders of the unseen cards. `RandomState` gives the same numbers in every NumPy."""
    unseen = np.array(sorted(NUMBERS[card] for card in view.unseen.elements()), np.uint8)
    return unseen[np.random.RandomState(0).rand(_GUESSES, len(unseen)).argsort(kind="stable")]
