"""A complete depth-first search for the best score.

Of two positions with the same cards, the earlier can do all that the later can, by drawing. So a
card or a pair is taken only at its first chance, and a position is searched again only if it is
reached earlier. Every step removes a card, so no line loops, and the table may forget positions.
"""

from typing import TypeAlias

import numpy as np

from games.solver.clearing.nodes import (
    DEAL,
    KING,
    MOST_CARDS,
    NODE,
    PASS,
    Deal,
    Node,
    add_cards,
    add_moves,
    add_partners,
    add_step,
    as_step,
    copy,
    drop_kings,
    parts,
    prepare,
    take,
    waste_top,
)
from games.solver.compiled.bits import count, lowest
from games.solver.compiled.jit import Array, Record, compiled, entry_point, inlined, struct

MOST_TABLE_BITS = 22
_ALL_TIMES = PASS * PASS

Search: TypeAlias = Record
SEARCH = struct(
    deal=DEAL,
    start=NODE,
    path=(NODE, MOST_CARDS + 2),
    depth=np.int64,
    effort=np.int64,
    fewest_left=np.int64,  # In the layout, at the end of `line`.
    line=(np.int32, MOST_CARDS),
    line_length=np.int64,
    table_bits=np.int64,
    # It rises with each search, so that the table needs no clearing. A mark is this less a time.
    epoch=np.int64,
    table=(struct(key=np.int64, mark=np.int64), 1 << MOST_TABLE_BITS),
)


@entry_point
def run(searches: Array, effort: int, is_new: bool) -> bool:
    """Search until the effort is reached. Returns whether the best score is proved."""
    search = searches[0]
    if is_new:
        prepare(search.deal, search.start)
        begin(search, search.start)
    return advance(search, effort)


@compiled
def begin(search: Search, start: Node) -> None:
    deal, root = search.deal, search.path[0]
    copy(start, root)
    drop_kings(deal, root)
    root.stuck = without_partner(deal, root.cards, root.cards, 0) if deal.has_pairs else 0
    _list_steps(deal, root)
    search.depth = search.effort = search.line_length = 0
    search.fewest_left = count(root.cards & deal.layout)
    search.epoch += _ALL_TIMES


@compiled
def advance(search: Search, effort: int) -> bool:
    deal, depth = search.deal, search.depth
    while depth >= 0 and search.effort < effort:
        node, child = search.path[depth], search.path[depth + 1]
        if node.tried == node.step_count or count(node.stuck) >= search.fewest_left:
            depth -= 1
            continue
        step = node.steps[node.tried]
        node.tried += 1
        copy(node, child)
        take(deal, child, step)
        if not _is_earliest(search, child):
            continue
        depth += 1
        search.effort += 1
        if count(child.cards & deal.layout) < search.fewest_left:
            search.fewest_left, search.line_length = count(child.cards & deal.layout), depth
            for index in range(depth):
                search.line[index] = search.path[index].steps[search.path[index].tried - 1]
        if deal.has_pairs:
            rank = deal.ranks[parts(step)[1]]
            child.stuck |= without_partner(
                deal, child.cards, deal.of_rank[rank] | deal.matches[rank], 0
            )
        _list_steps(deal, child)
    search.depth = depth
    return bool(depth < 0)


@inlined
def without_partner(deal: Deal, left: int, suspects: int, hidden: int) -> int:
    """Those suspects whose partners have all gone, or lie above or below them, and all they bury.

    The places of `hidden` cards make no difference to it.
    """
    stuck, suspects = 0, suspects & left & deal.layout & ~deal.of_rank[KING] & ~hidden
    while suspects:
        card = lowest(suspects)
        if not deal.matches[deal.ranks[card]] & left & (~deal.related[card] | hidden):
            stuck |= deal.buries[card]
        suspects &= suspects - 1
    return stuck


@inlined
def _is_earliest(search: Search, node: Node) -> bool:
    key, mark = node.cards | node.top << MOST_CARDS, search.epoch - node.time
    mixed = (key ^ key >> 29) * 0x2545F4914F6CDD1D
    entry = search.table[mixed >> 64 - search.table_bits & (1 << search.table_bits) - 1]
    if entry.key == key and entry.mark >= mark:
        return False
    entry.key, entry.mark = key, mark
    return True


@compiled
def _list_steps(deal: Deal, node: Node) -> None:
    """Those with the fewest draws come first."""
    add_moves(deal, node, node.free)
    if not deal.has_pairs:
        waiting = node.free & ~deal.matches[node.top]
        for drawn in range(node.time, deal.end):
            add_cards(node, drawn + 1, waiting & deal.matches[deal.ranks[drawn]])
            waiting &= ~deal.matches[deal.ranks[drawn]]
    elif not node.free & deal.of_rank[KING]:
        _add_talon_pairs(deal, node)


@inlined
def _add_talon_pairs(deal: Deal, node: Node) -> None:
    talon, cursor = node.cards & deal.talon, node.time & PASS - 1
    this_pass = node.time - cursor
    ahead = talon & -(1 << cursor) | waste_top(deal, node)
    has_redeal = this_pass < deal.redeals * PASS
    for later in range(1 + has_redeal):
        cards = talon & ~ahead if later else ahead
        while cards:
            card = lowest(cards)
            partners = node.free & deal.matches[deal.ranks[card]]
            add_partners(node, this_pass + later * PASS + card, partners, card)
            cards &= cards - 1
    # A pair within the talon scores nothing, so it is the last resort.
    while deal.shown and talon & talon - 1:
        card = lowest(talon)
        talon &= talon - 1
        follower = lowest(talon)
        if deal.matches[deal.ranks[card]] >> follower & 1 and (follower >= cursor or has_redeal):
            add_step(node, as_step(this_pass + (follower < cursor) * PASS + card, card, follower))
