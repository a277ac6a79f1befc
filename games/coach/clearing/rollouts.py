"""Compares moves by playing on from each, with the same guesses at the hidden cards."""

from games.coach.clearing.quick_play import (
    NO_STEP,
    Coach,
    can_draw,
    draw,
    list_moves,
    mix,
    play_on,
    quick_step,
)
from games.solver.clearing.nodes import (
    add_step,
    copy,
    count,
    index_ranks,
    prepare,
    take,
)
from games.solver.compiled.jit import Array, compiled, entry_point, inlined

WIN_BONUS = 20  # In cards.
_TABLE_BITS = 13
_ROUND = 16  # After each so many guesses, a move that is far behind is dropped.
_DROPPED = -(1 << 40)


@entry_point
def choose(coaches: Array, guesses: int) -> int:
    """The next step, or NO_STEP. With no guesses, it is that of quick play."""
    coach = _prepared(coaches)
    deal, start = coach.search.deal, coach.search.start
    quick = quick_step(coach, start)
    list_moves(deal, start, coach.secrets)
    if can_draw(deal, start):
        add_step(start, NO_STEP)
    if not guesses or start.step_count < 2:
        return quick
    best = 0
    for option in range(start.step_count):
        coach.totals[option] = start.steps[option] == quick  # It wins a tie.
    for guess in range(1, guesses + 1):
        _shuffle(coach, guess)
        for option in range(start.step_count):
            if coach.totals[option] != _DROPPED:
                coach.totals[option] += 2 * _outcome(coach, start.steps[option])
        for option in range(start.step_count):
            if coach.totals[option] > coach.totals[best]:
                best = option
        if guess % _ROUND == 0 and _drop_laggards(coach, best, guess) == 1:
            break
    return int(start.steps[best])


@entry_point
def cards_left(coaches: Array) -> int:
    """At the end of quick play with the cards as they lie."""
    coach = _prepared(coaches)
    copy(coach.search.start, coach.game)
    return play_on(coach, coach.game)


@inlined
def _prepared(coaches: Array) -> Coach:
    search = coaches[0].search
    search.table_bits = _TABLE_BITS
    prepare(search.deal, search.start)
    return coaches[0]


@compiled
def _shuffle(coach: Coach, guess: int) -> None:
    deal, rest = coach.search.deal, coach.secrets
    for card in range(deal.end):
        if rest >> card & 1:
            others = rest
            for _ in range(mix(guess << 6 | card) % count(rest)):
                others &= others - 1
            other = count((others & -others) - 1)
            deal.ranks[card], deal.ranks[other] = deal.ranks[other], deal.ranks[card]
            rest &= rest - 1
    index_ranks(deal)


@inlined
def _outcome(coach: Coach, step: int) -> int:
    deal, game = coach.search.deal, coach.game
    copy(coach.search.start, game)
    if step == NO_STEP:
        draw(deal, game)
    else:
        take(deal, game, step)
    left = play_on(coach, game)
    return -left if left else WIN_BONUS


@inlined
def _drop_laggards(coach: Coach, best: int, guesses: int) -> int:
    """Returns how many moves remain. The margin is about three standard errors."""
    remaining = 0
    for option in range(coach.search.start.step_count):
        lag = (coach.totals[best] - coach.totals[option]) / 2
        if lag * lag > 2 * WIN_BONUS**2 * guesses:
            coach.totals[option] = _DROPPED
        else:
            remaining += 1
    return remaining
