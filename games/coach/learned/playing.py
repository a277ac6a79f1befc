"""The network's moves for one turn."""

from games.coach.learned import searching
from games.coach.levels import BEST, ROLLOUTS, style_of
from games.coach.view import View
from games.engine.notation import DRAW, Move
from games.solver.lines import without_loops


def advise(view: View, level: int = BEST, seed: int = 0) -> list[Move]:
    """The moves up to and including the next draw. With no stock left, as far as it can score.

    The same view always gets the same moves. `seed` varies which moves a weak level overlooks.
    """
    has_rollouts = level == BEST and view.variant.coach_rollouts and view.stock_left
    wanted = ROLLOUTS.options if has_rollouts else 1
    options = searching.search(view, style_of(view.variant, level), options=wanted, seed=seed)
    options = [each for each in options if each.value >= options[0].value - ROLLOUTS.margin]
    best = options[0]
    if len(options) > 1:
        ends = [view.after(each.moves) for each in options]
        leads = searching.compare(ends, ROLLOUTS.turns, ROLLOUTS.effort, ROLLOUTS.rounds)
        # Rollouts are noisy, so the network keeps a say.
        merits = [
            lead.mean + ROLLOUTS.trust * each.value
            for lead, each in zip(leads, options, strict=True)
        ]
        best = options[merits.index(max(merits))]
    line = without_loops(view.position, best.moves) if len(best.moves) > 2 else best.moves
    return [*line, DRAW] if view.stock_left else line
