"""Plays random deals, and records positions with the score that each should be expected to reach.

The deals come from a generator of their own, so no numbered deal is ever trained on.
"""

import numpy as np

from games.coach.compiled import features, values
from games.coach.compiled.search import search, start, trace
from games.coach.compiled.table import (
    MAX_CARDS,
    Table,
    copy_table,
    nth_unseen,
    play_line,
    show_card,
)
from games.coach.compiled.workspace import STYLE, Workspace
from games.solver.compiled.jit import Array, Record, compiled, entry_point, struct
from games.solver.compiled.nodes import mix_hash
from games.solver.compiled.rules import NO_CARD, STEPS

SAMPLE = struct(
    count=np.int32,
    score=np.int32,
    target=np.float32,  # The final score that it should be expected to reach.
    features=(np.int16, 1024),
)
_FINAL_SAMPLES = 4
SESSION = struct(
    style=STYLE,
    rows=np.int64,
    trace_decay=np.float64,  # The λ of TD(λ).
    exploration=np.float64,  # The share of turns that end in a position picked at random.
    random=np.int64,
    samples=np.int64,
    games=np.int64,
    wins=np.int64,
    total_score=np.int64,
    best=(np.float64, MAX_CARDS),  # [turn]: the best value found in it.
    chosen=(np.float64, MAX_CARDS),  # [turn]: the value of the position that it ended in.
)


@compiled
def random_below(session: Record, count: int) -> int:
    session.random += 1
    return int(np.int64(mix_hash(session.random) >> np.uint64(1)) % count)


@entry_point
def play_games(work_array: Array, session_array: Array, samples: Array, games: int) -> None:
    """`samples` is a ring buffer."""
    for _ in range(games):
        _play_game(work_array[0], session_array[0], samples)


@compiled
def _play_game(work: Workspace, session: Record, samples: Array) -> None:
    table, first = work.table, session.samples
    _deal(work, session, table)
    turns = table.stock_left
    for turn in range(turns):
        chosen = search(work, table, session.style)
        session.best[turn] = work.entries[chosen].value
        if random_below(session, 1_000_000) < session.exploration * 1_000_000:
            chosen = random_below(session, work.progress.entries)
        session.chosen[turn] = work.entries[chosen].value
        trace(work, chosen, work.line)
        play_line(work.rules, table, work.line)
        _record(work, _next_sample(session, samples), table, work.child)
        show_card(table, nth_unseen(table, random_below(session, table.stock_left)))

    outcome = final = _play_final_turn(work, session, samples, table)
    for turn in range(turns - 1, -1, -1):
        samples[(first + turn) % len(samples)].target = outcome
        outcome = session.best[turn] + session.trace_decay * (outcome - session.chosen[turn])
    session.games += 1
    session.wins += final == work.card_count
    session.total_score += final


@compiled
def _play_final_turn(work: Workspace, session: Record, samples: Array, table: Table) -> float:
    """Its search is guided by the values of positions with no stock, so some are recorded too."""
    trace(work, search(work, table, session.style), work.line)
    length, final, on_the_way = work.line.length, work.child.score, work.options[0].table
    for _ in range(_FINAL_SAMPLES):
        work.line.length = random_below(session, length + 1)
        copy_table(work.rules, table, on_the_way)
        play_line(work.rules, on_the_way, work.line)
        start(work, on_the_way, 1)
        sample = _next_sample(session, samples)
        _record(work, sample, on_the_way, work.nodes[0])
        sample.target = final
    return float(final)


@compiled
def _deal(work: Workspace, session: Record, table: Table) -> None:
    rules = work.rules
    table.score, table.stock_left = 0, work.card_count
    for card in range(NO_CARD):
        table.unseen[card] = rules.copies if card < rules.lanes * STEPS else 0
    for pile in range(rules.piles):
        table.heights[pile] = 0
    for dealt in range(session.rows * rules.columns):
        card = nth_unseen(table, random_below(session, table.stock_left))
        show_card(table, card, 1 + dealt % rules.columns)


@compiled
def _next_sample(session: Record, samples: Array) -> Record:
    sample = samples[session.samples % len(samples)]
    session.samples += 1
    return sample


@compiled
def _record(work: Workspace, sample: Record, table: Table, node: Record) -> None:
    features.add_stock_features(work, table)
    for pile in range(work.rules.piles):
        features.add_pile_features(work, work.piles[node.row[pile]])
    values.add_position_features(work, node)
    sample.count, sample.score = min(work.feature_count, len(sample.features)), node.score
    for index in range(sample.count):
        sample.features[index] = work.features[index]
    work.feature_count = 0
