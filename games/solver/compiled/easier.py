"""The inner loop of the easier game, in which the cards in play may be rearranged at will.

Its only rule is that the gaps must fit (see `gaps`), so its position is just a depth and a waste.
Wastes that have the same top card and the same cards under it, in any order, are stored as one
`stack`. Taking the top card off may uncover any stack that it was drawn onto. Both changes only add
moves, so every win of the real game is a win of this one.
"""

from typing import TypeAlias

import numpy as np

from games.solver.compiled.gaps import TOO_LATE, count_gaps, find_exit_depth
from games.solver.compiled.jit import Array, Record, compiled, entry_point, struct
from games.solver.compiled.nodes import COUNT_BITS, count_of, mix_hash
from games.solver.compiled.problem import PROBLEM
from games.solver.compiled.rules import NO_CARD, STEPS

_MAX_STACKS = 2_000_000
_MAX_LINKS = 2 * _MAX_STACKS
_SLOTS = 1 << 21  # More than there are stacks, so that one is always free.

STACK = struct(
    cards=np.int64,  # How many of each step it holds. See `nodes.count_of`.
    link=np.int32,  # The stacks that may lie under its top card, as a linked list.
    exit_depth=np.int16,
    top=np.int8,
)
EasierGame: TypeAlias = Record
EASIER_GAME = struct(
    stack_count=np.int64,  # Stack 0 is the empty waste. A stack comes after all that lie under it.
    link_count=np.int64,  # Link 0 stands for none.
    first_new=np.int64,  # The first stack that a draw from this depth has made.
    is_full=np.int64,
    effort=np.int64,
    problem=PROBLEM,
    counts=(np.int16, NO_CARD),  # Scratch space.
    stacks=(STACK, _MAX_STACKS),
    links=(struct(stack=np.int32, next=np.int32), _MAX_LINKS),
    reached=(np.uint8, _MAX_STACKS),  # [stack]: 1 plus the last depth at which it was the waste.
    slots=(np.int32, _SLOTS),  # The new stacks by their cards. An older stack marks a free slot.
)


@entry_point
def sweep(game_array: Array, depth: int, start: int, end: int) -> None:
    """Make the moves of those stacks from `start` to `end` that can be reached at this depth."""
    game = game_array[0]
    for number in range(end - 1, start - 1, -1):
        if game.reached[number] != depth + 1:
            continue
        game.effort += 1
        stack = game.stacks[number]
        for step in range(STEPS):
            game.counts[step] = stack.cards >> COUNT_BITS * step & (1 << COUNT_BITS) - 1
        if stack.exit_depth > depth:
            _draw(game, number, depth)
        if number:
            _take_top(game, stack, depth)


@compiled
def _take_top(game: EasierGame, stack: Record, depth: int) -> None:
    game.counts[stack.top] -= 1
    gaps, _ = count_gaps(1, game.counts, game.problem.hidden[depth])
    link = stack.link if gaps <= game.problem.max_gaps else 0
    while link:
        under, link = game.links[link].stack, game.links[link].next
        if game.stacks[under].exit_depth >= depth:
            game.reached[under] = depth + 1


@compiled
def _draw(game: EasierGame, number: int, depth: int) -> None:
    problem, under = game.problem, game.stacks[number]
    card = problem.stock[depth] % STEPS
    exit_depth = find_exit_depth(
        1,
        problem.max_gaps,
        game.counts,
        card,
        problem.stock,
        problem.hidden,
        depth + 1,
        under.exit_depth,
    )
    if exit_depth == TOO_LATE:
        return
    if game.stack_count == _MAX_STACKS or game.link_count + 1 == _MAX_LINKS:
        game.is_full = 1
        return
    cards = under.cards + count_of(card)
    slot = int(np.int64(mix_hash(cards))) & _SLOTS - 1
    while game.slots[slot] >= game.first_new and game.stacks[game.slots[slot]].cards != cards:
        slot = slot + 1 & _SLOTS - 1
    if game.slots[slot] < game.first_new:
        game.slots[slot], game.reached[game.stack_count] = game.stack_count, depth + 2
        game.stack_count += 1
    game.link_count += 1
    stack, link = game.stacks[game.slots[slot]], game.links[game.link_count]
    link.stack, link.next, stack.link = number, stack.link, game.link_count
    stack.cards, stack.top, stack.exit_depth = cards, card, max(stack.exit_depth, exit_depth)
