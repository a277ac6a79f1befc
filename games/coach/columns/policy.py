"""A turn is the solver's search on a table whose secret cards are blank. It ends at a new card."""

import numpy as np

from games.coach.columns import rollouts, styles
from games.coach.levels import BEST
from games.coach.view import View
from games.engine.notation import Move
from games.engine.position import Position
from games.solver.columns.passes import NUMBERS, Search, as_moves
from games.solver.compiled.jit import Array

GRADING_LEVELS = (2, 3)
ROLLOUTS = 8

_OPTIONS = 8
_GUESSES = 60
_WIN_BONUS = 20


def advise(view: View, level: int, seed: int) -> list[Move]:
    variant, start = view.variant, view.position
    search, config = Search(start), styles.pass_for(variant, level)
    work = search.work
    if config.oversight:
        config = config._replace(seed=seed)
    elif level == BEST and variant.lifts == "any":
        config = config._replace(options=_OPTIONS)
    search.run(config)
    line = search.line_to(work["best"]) if not work["option_count"] else []
    if not work["option_count"] and (score := search.best_score) < variant.goal:
        search.run(styles.second_look(variant, level)._replace(seed=config.seed))
        if search.best_score > score and not work["option_count"]:
            line = search.line_to(work["best"])
    lines = [search.line_to(n) for n in range(work["used"] - work["option_count"], work["used"])]
    if len(lines) > 1:
        quick = styles.rollout_pass(variant)
        return as_moves(
            start, lines[rollouts.best_option(search, quick, _guesses(view), _WIN_BONUS)]
        )
    return as_moves(start, lines[0] if lines else line)


def rollout(position: Position) -> int:
    return int(rollouts.last_table(position, styles.rollout_pass(position.variant))["score"])


def _guesses(view: View) -> Array:
    """Orders of the unseen cards. `RandomState` gives the same numbers in every NumPy."""
    unseen = np.array(sorted(NUMBERS[card] for card in view.unseen.elements()), np.uint8)
    return unseen[np.random.RandomState(0).rand(_GUESSES, len(unseen)).argsort(kind="stable")]
