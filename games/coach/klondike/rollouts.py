"""Plays on from a position, with a guess at the face-down cards or with the real ones."""

from games.coach.klondike.network import as_chance
from games.coach.klondike.turns import Work, face_down, list_options, value_options
from games.solver.compiled.bits import lowest
from games.solver.compiled.jit import Array, compiled, entry_point, inlined
from games.solver.klondike.cards import ALL, DECK_SIZE, KINGS, NO_CARD
from games.solver.klondike.depth_first import begin, random_below, run
from games.solver.klondike.nodes import CARD, copy, play, prepare

LIST, PLAY_ON, PLAY_GUESSES, SOLVE_GUESSES = range(4)

_SCORE_SHARE = 0.1  # Of a game's worth. The rest is for winning.
_MOST_NODES = 300
_ENOUGH_NODES = 80
_SOLVER_NODES = 150
_UNJUDGED = -1.0  # In place of a worth: the solver is to play the rest.
_CARDS_AHEAD = 3  # With a guess, the network judges the position once so many have turned up.


@entry_point
def perform(works: Array, table: Array, task: int, first: int, guesses: int) -> float:
    """One entry point for every task, so that the searches are compiled once.

    `LIST` and `PLAY_ON` take a newly encoded position. The other two follow `LIST`, and return
    the total worth of `line` over so many guesses.
    """
    work, total = works[0], 0.0
    if task <= PLAY_ON:
        take_start(work)
    if task == LIST:
        list_options(work, table)
        value_options(work)
    for number in range(first, first + guesses):
        copy(work.start, work.node)
        if task != PLAY_ON:
            _guess(work, number)
        chance = _UNJUDGED
        if task == SOLVE_GUESSES:
            _lay_guess(work)
            _play_line(work)
        else:
            chance = _play_on(work, table, task != PLAY_ON)
        if chance == _UNJUDGED:
            work.best_score = solver_score(work, table)
            chance = worth(work.best_score)
        for card in range(DECK_SIZE):
            work.search.deal.under[card] = NO_CARD
        total += chance
    return total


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
    return _SCORE_SHARE * score / DECK_SIZE + (1 - _SCORE_SHARE) * (score == DECK_SIZE)


@compiled
def turn_up(work: Work, base: int, card: int) -> None:
    deal, node = work.search.deal, work.node
    deal.depth[card], deal.keys[card] = deal.depth[base] - 1, deal.keys[base]
    node.face_up |= 1 << card
    if deal.depth[card] or not KINGS >> card & 1:
        node.bases |= 1 << card


@inlined
def solver_score(work: Work, table: Array) -> int:
    """The best that a short search finds from `work.node`."""
    search = work.search
    copy(work.node, search.start)
    search.most_nodes, search.noise, search.takes_back = _SOLVER_NODES, 0, False
    begin(search, table)
    run(search, table, search.most_nodes)
    return int(search.best_score)


@inlined
def _guess(work: Work, number: int) -> None:
    """Shuffle the face-down cards. Each comes first in its turn, which evens out the luck."""
    cards, size, unseen = work.guess, 0, face_down(work.start)
    while unseen:
        cards[size], size = lowest(unseen), size + 1
        unseen &= unseen - 1
    work.search.random = number * 0x2545F4914F6CDD1D
    for index in range(size):
        other = index + random_below(work.search, size - index) if index else number % size
        cards[index], cards[other] = cards[other], cards[index]


@inlined
def _play_line(work: Work) -> int:
    """Returns the last card moved."""
    card = NO_CARD
    for index in range(work.line.length):
        card = work.line.steps[index] & CARD
        play(work.search.deal, work.node, work.line.steps[index])
    return card


@inlined
def _play_on(work: Work, table: Array, is_guess: bool) -> float:
    """Take the network's best option at each turn. A game that ends leaves `best_score`.

    Guessed cards turn up in the same order whichever column is played, so luck favours no option.
    """
    play_quickly(work)
    base, shown = _play_line(work), 0
    while True:
        if base != NO_CARD:
            turn_up(work, base, work.guess[shown] if is_guess else work.under[base])
            shown += 1
        if not face_down(work.node):
            return _UNJUDGED
        list_options(work, table)
        if not work.option_count:
            return worth(work.best_score)
        value_options(work)
        option = work.options[work.best_option]
        if is_guess and shown == _CARDS_AHEAD:
            return as_chance(option.value)
        copy(work.visits[option.visit].node, work.node)
        play(work.search.deal, work.node, option.step)
        base = option.step & CARD


@inlined
def _lay_guess(work: Work) -> None:
    """Put the guess under the columns, where the solver sees it."""
    deal, laid, bases = work.search.deal, 0, work.start.bases
    while bases:
        base = lowest(bases)
        bases &= bases - 1
        while deal.depth[base]:
            card = work.guess[laid]
            deal.under[base] = card
            deal.depth[card], deal.keys[card] = deal.depth[base] - 1, deal.keys[base]
            base, laid = card, laid + 1
