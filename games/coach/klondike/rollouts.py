"""Plays on from a position, taking the option that the network likes best at each turn."""

from games.coach.klondike.network import as_chance
from games.coach.klondike.turns import Work, face_down_count, list_options
from games.solver.compiled.jit import Array, compiled, entry_point, inlined
from games.solver.klondike import depth_first
from games.solver.klondike.cards import ALL, DECK_SIZE, KINGS, NO_CARD, count, lowest
from games.solver.klondike.depth_first import random_below
from games.solver.klondike.nodes import CARD, copy, play, prepare, reach

SCORE_SHARE = 0.1  # Of a game's worth. The rest is for winning.
WHOLE_GAME = DECK_SIZE  # In turns.

_MOST_NODES = 300
_ENOUGH_NODES = 40


@entry_point
def advance(works: Array, table: Array, first: int, guesses: int, turns: int) -> float:
    """The one entry point, so that the search is compiled once.

    With no guesses it lists the options at the start. Otherwise it returns the total worth of
    `line`, played on until so many cards have turned up, over the guesses from `first` on. If `first` is negative,
    the face-down cards are the real ones.
    """
    work = works[0]
    if not guesses:
        list_options(work, table)
        return 0.0
    total = 0.0
    for guess in range(first, first + guesses):
        total += (
            _play_on(work, table, guess, turns)
            if turns >= 0
            else _solve(work, table, guess, -turns)
        )
    return total


@entry_point
def start(works: Array) -> None:
    take_start(works[0])


@compiled
def take_start(work: Work) -> None:
    """Move the face-down cards of an encoded position out of the search's sight."""
    deal = work.search.deal
    prepare(deal, work.search.start)
    for card in range(DECK_SIZE):
        work.under[card], deal.under[card] = deal.under[card], NO_CARD
    copy(work.search.start, work.start)
    copy(work.start, work.node)


@inlined
def play_quickly(work: Work) -> None:
    work.most_nodes, work.enough_nodes = _MOST_NODES, _ENOUGH_NODES
    work.is_first_pass, work.noticed, work.hasty = False, ALL, 0


@inlined
def worth(score: int) -> float:
    return SCORE_SHARE * score / DECK_SIZE + (1 - SCORE_SHARE) * (score == DECK_SIZE)


@compiled
def turn_up(work: Work, base: int, card: int) -> None:
    deal, node = work.search.deal, work.node
    deal.depth[card], deal.keys[card] = deal.depth[base] - 1, deal.keys[base]
    node.face_up |= 1 << card
    if deal.depth[card] or not KINGS >> card & 1:
        node.bases |= 1 << card


@compiled
def final_score(work: Work, table: Array, nodes: int) -> int:
    """With every card face up, the solver plays."""
    search = work.search
    copy(work.node, search.start)
    search.most_nodes, search.noise, search.takes_back = nodes, 0, False
    depth_first.begin(search, table)
    depth_first.run(search, table, nodes)
    return int(search.best_score)


@inlined
def _play_on(work: Work, table: Array, guess: int, turns: int) -> float:
    """It leaves the score in `best_score`, if the game ends."""
    deal, node, line = work.search.deal, work.node, work.line
    play_quickly(work)
    copy(work.start, node)
    if guess >= 0:
        _guess(work, guess)
    base = NO_CARD
    for index in range(line.length):
        card = line.steps[index] & CARD
        base = card if node.bases >> card & 1 and deal.depth[card] else NO_CARD
        play(deal, node, line.steps[index])
    if work.unseen_in_stock:  # It draws the rest before it goes on.
        node.waste = 0
        node.reach = reach(deal, node)
    shown = 0
    while True:
        if base != NO_CARD:
            turn_up(work, base, work.guess[shown] if guess >= 0 else work.under[base])
            shown += 1
        if not face_down_count(node):
            work.best_score = final_score(work, table, _MOST_NODES)
            break
        list_options(work, table)
        if not work.option_count:
            break
        option = work.options[work.best_option]
        if shown >= turns:
            return as_chance(option.value)
        copy(work.visits[option.visit].node, node)
        play(deal, node, option.step)
        base = option.step & CARD
    return worth(work.best_score)


@inlined
def _guess(work: Work, number: int) -> None:
    """Deal the stock's unseen cards, and fix the order in which the others will turn up.

    That order is the same whichever column is played, so luck favours no option. Each card comes
    first in its turn.
    """
    search, cards, size = work.search, work.guess, work.unseen_count
    for index in range(size):
        cards[index] = work.unseen[(index + number) % size]
    search.random = number * 0x2545F4914F6CDD1D
    for index in range(1, size):
        other = index + random_below(search, size - index)
        cards[index], cards[other] = cards[other], cards[index]
    deal, node = search.deal, work.node
    last = count(node.places) - 1
    for index in range(work.unseen_in_stock):
        node.stock &= ~(1 << work.unseen[index])
    for index in range(work.unseen_in_stock):
        card = cards[size - 1 - index]
        deal.order[last - index], deal.place[card] = card, last - index
        node.stock |= 1 << card
    node.reach = reach(deal, node)


@inlined
def _solve(work: Work, table: Array, guess: int, nodes: int) -> float:
    deal, node, line = work.search.deal, work.node, work.line
    copy(work.start, node)
    _guess(work, guess)
    shown, bases = 0, node.bases
    while bases:
        base = lowest(bases)
        bases &= bases - 1
        while deal.depth[base]:
            card = work.guess[shown]
            deal.under[base], deal.depth[card], deal.keys[card] = (
                card,
                deal.depth[base] - 1,
                deal.keys[base],
            )
            base, shown = card, shown + 1
        deal.under[base] = NO_CARD
    for index in range(line.length):
        play(deal, node, line.steps[index])
    score = final_score(work, table, nodes)
    for card in range(DECK_SIZE):
        deal.under[card] = NO_CARD
    return worth(score)
