"""Ends a turn of a rollout. The search never gets the secret faces: only this reads them."""

from games.solver.columns.table import UNKNOWN, settle
from games.solver.compiled.jit import Array, entry_point


@entry_point
def go_on_from(workspaces: Array, secrets: Array, is_after_search: bool) -> bool:
    """Move `start` to the last search's choice, if any, and show the cards that are face up there.

    Return whether the game goes on.
    """
    work = workspaces[0]
    rules, table = work.rules, work.start[0]
    if is_after_search:
        chosen = work.used - work.option_count if work.option_count else work.best
        if not chosen:
            return False
        work.start[0] = work.nodes[chosen]
    for column in range(rules.columns):
        # A dealt card may complete a run, which then uncovers another card.
        while table.heights[column] and rules.faces[table.tops[column]] == UNKNOWN:
            rules.faces[table.tops[column]] = secrets[table.tops[column]]
            settle(rules, table, column)
    return bool(table.score < rules.goal)
