"""What Python calls: finding the best ways to end a turn, rollouts, and whole games."""

import numpy as np

from games.coach.compiled.search import search, trace
from games.coach.compiled.table import Table, copy_table, nth_unseen, play_line, show_card
from games.coach.compiled.workspace import Workspace
from games.solver.compiled.jit import Array, Record, compiled, entry_point
from games.solver.compiled.nodes import mix_hash
from games.solver.compiled.rules import NO_CARD


@entry_point
def find_options(work_array: Array, wanted: int) -> int:
    """Search `work.table`, and return the number of options found."""
    work = work_array[0]
    entries, options = work.entries, work.options
    best, found = search(work, work.table, work.style), 0
    while best >= 0:
        options[found].entry, options[found].value = best, entries[best].value
        trace(work, best, options[found].line)
        best, found = -1, found + 1
        for index in range(work.progress.entries if found < wanted else 0):
            is_better = best < 0 or entries[index].merit > entries[best].merit
            if is_better and not _is_like_an_option(work, entries[index], found):
                best = index
    return found


@compiled
def _is_like_an_option(work: Workspace, entry: Record, count: int) -> bool:
    """Where a game has many columns, a rearrangement of the same runs is no alternative."""
    for option in range(count):
        other = work.entries[work.options[option].entry]
        is_like = entry.merit == other.merit or work.rules.lanes > 1
        for kind in range(3):
            is_like &= entry.groups[kind] == other.groups[kind]
        if is_like:
            return True
    return False


@entry_point
def average_draws(work_array: Array) -> float:
    """The value of the turn after option 0's table, averaged over every card that it may draw."""
    work, total = work_array[0], 0.0
    before = work.options[0].table
    for card in range(NO_CARD):
        if before.unseen[card]:
            copy_table(work.rules, before, work.table)
            work.order[0] = card
            total += before.unseen[card] * _play_on(work, work.table, 1)
    return float(total / before.stock_left)


@entry_point
def roll_out(work_array: Array, count: int, turns: int, effort: int, most: int) -> int:
    """Play on from each option's table, for `turns` draws. Returns the number of rounds.

    In a round, all options get the same made-up stock, so that luck mostly cancels out. The first
    card goes through all the unseen ones in turn.
    """
    work = work_array[0]
    options, size = work.options, work.options[0].table.stock_left
    for index in range(size):
        work.first_cards[index] = nth_unseen(options[0].table, index)
    _shuffle(work.first_cards, 0, size, size, work.style.seed)
    for option in range(count):
        options[option].gain = options[option].squares = 0
    rounds, end = 0, work.progress.effort + effort
    while rounds < most and work.progress.effort < end:
        for index in range(size):
            work.order[index] = work.first_cards[(index + rounds) % size]
        rounds += 1
        _shuffle(work.order, 1, min(turns, size), size, work.style.seed + rounds)
        for option in range(count):
            copy_table(work.rules, options[option].table, work.table)
            options[option].result = _play_on(work, work.table, min(turns, size))
            lead = options[option].result - options[0].result
            options[option].gain += lead
            options[option].squares += lead * lead
    return rounds


@entry_point
def play_stock(work_array: Array) -> int:
    """Play `work.table` to the end, and return the score. The cards come from `work.order`.

    A search is given only the table, so it does not see that order.
    """
    work = work_array[0]
    table, drawn = work.table, 0
    while True:
        trace(work, search(work, table, work.style), work.line)
        play_line(work.rules, table, work.line)
        if table.stock_left:
            show_card(table, work.order[drawn])
            drawn += 1
        elif not work.line.length:
            return int(table.score)


@compiled
def _shuffle(cards: Array, first: int, end: int, size: int, seed: int) -> None:
    """Fill the places from `first` to `end` with random cards from the places up to `size`."""
    for index in range(first, end):
        other = index + np.int64(mix_hash(seed * 256 + index) >> np.uint64(1)) % (size - index)
        cards[index], cards[other] = cards[other], cards[index]


@compiled
def _play_on(work: Workspace, table: Table, turns: int) -> float:
    best = 0
    for turn in range(turns):
        if turn:
            trace(work, best, work.line)
            play_line(work.rules, table, work.line)
        show_card(table, work.order[turn])
        best = search(work, table, work.style)
    entry = work.entries[best]
    return float(entry.value if table.stock_left else entry.score)
