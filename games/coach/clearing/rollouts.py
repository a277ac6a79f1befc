"""Compares moves by playing on from each, with the same guesses at the hidden cards."""

from math import sqrt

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
from games.solver.clearing.nodes import add_step, copy, index_ranks, prepare, take
from games.solver.compiled.bits import count, lowest
from games.solver.compiled.jit import Array, compiled, entry_point, inlined

WIN_BONUS = 20  # In cards.
_TABLE_BITS = 13
_ROUND = 48  # After each so many guesses, some moves are dropped.
# In standard errors: the lead that overrules quick play, and the lag at which a move is dropped.
_DOUBT, _CLEAR_LAG = 0.6, 2.0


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
    rivals = 0
    for option in range(start.step_count):
        if start.steps[option] != quick:
            rival = coach.rivals[rivals]
            rival.step, rival.lead, rival.squares = start.steps[option], 0, 0
            rivals += 1
    for guess in range(1, guesses + 1):
        _shuffle(coach, guess)
        usual = _outcome(coach, quick)
        for index in range(rivals):
            rival = coach.rivals[index]
            lead = _outcome(coach, rival.step) - usual
            rival.lead += lead
            rival.squares += lead * lead
        if guess % _ROUND == 0:
            rivals = _drop_laggards(coach, rivals)
            if not rivals:
                break
    best, best_lead = quick, 0.0
    for index in range(rivals):
        rival = coach.rivals[index]
        sure_lead = rival.lead - _DOUBT * sqrt(rival.squares)
        if sure_lead > best_lead:
            best, best_lead = rival.step, sure_lead
    return int(best)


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
            other = lowest(others)
            deal.ranks[card], deal.ranks[other] = deal.ranks[other], deal.ranks[card]
            rest &= rest - 1
    index_ranks(deal)


@compiled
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
def _drop_laggards(coach: Coach, rivals: int) -> int:
    """Drop those that are clearly behind, or have made no difference. Returns how many remain."""
    kept = 0
    for index in range(rivals):
        rival, place = coach.rivals[index], coach.rivals[kept]
        if rival.lead > -_CLEAR_LAG * sqrt(rival.squares):
            place.step, place.lead, place.squares = rival.step, rival.lead, rival.squares
            kept += 1
    return kept
