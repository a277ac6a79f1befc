"""The search for Klondike, against known answers and against plain search."""

from collections import Counter
from dataclasses import replace
from math import inf
from random import Random

import pytest

from games.engine import equivalence, moves
from games.engine.builds import DOWN_BY_SUIT
from games.engine.cards import DECK, FACE_DOWN, RANKS, SUITS, value
from games.engine.dealing import Stock, face_down, face_up
from games.engine.notation import DRAW
from games.engine.position import Position
from games.engine.variants.klondike import KLONDIKE, KLONDIKE_3
from games.solver import klondike
from games.solver.klondike.method import find_within
from games.solver.lines import replay
from games.solver.solution import Verdict
from games.solver.solve import solve
from tests.support.tables import table

GAMES = pytest.mark.parametrize("variant", [KLONDIKE, KLONDIKE_3], ids=lambda v: v.id)


def small_position(variant, chance, cards):
    """Two to four columns and a short stock hold so many cards, and the rest are home."""
    width = chance.randint(2, 4)
    dealing = face_down(1, width) + face_up(1, width)
    small = replace(variant, columns=variant.columns[:width], dealing=dealing)
    home = [[rank + suit for rank in RANKS] for suit in SUITS]
    loose = [chance.choice([pile for pile in home if pile]).pop() for _ in range(cards)]
    chance.shuffle(loose)
    size = chance.randint(0, cards // 2)
    drawn, dealt = chance.randint(0, size), [loose[size + n :: width] for n in range(width)]
    columns = [[FACE_DOWN] * len(pile[:-1]) + pile[-1:] for pile in dealt]
    piles = tuple(map(tuple, (loose[:drawn], *columns, *home)))
    secrets = tuple(map(tuple, ((), *(pile[:-1] for pile in dealt), *[()] * 4)))
    return Position(small, piles, tuple(loose[:size]), drawn, secrets, redeals=1)


def best_score(start, limit=inf):
    """By trying every legal move. None if that takes more than `limit` positions."""
    seen, unexplored, best = set(), [start], start.score
    while unexplored and best < start.variant.goal:
        if len(seen) > limit:
            return None
        position = unexplored.pop()
        for move in sorted(moves.legal_moves(position), key=lambda m: ("-f" in m, m[0] != "f")):
            after = moves.make(position, move)
            if (key := equivalence.key(after)) not in seen:
                seen.add(key)
                unexplored.append(after)
                best = max(best, after.score)
    return best


@GAMES
def test_verdicts_and_best_scores_are_those_of_plain_search(variant):
    verdicts = Counter()
    for seed in range(150):
        chance = Random(seed)
        start = small_position(variant, chance, chance.randint(12, 20))
        if (best := best_score(start, limit=300)) is not None:
            found = find_within(start, inf, inf)
            assert replay(start, found.moves)[-1].score == best, seed
            assert found.verdict is (Verdict.WINNABLE if best == 52 else Verdict.UNWINNABLE)
            verdicts[found.verdict] += 1
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]) >= 20


@pytest.mark.parametrize("number", [7, 10, 23, 30, 31, 35, 38, 41])
def test_a_deal_that_is_known_to_be_lost_is_proved_lost(number):
    assert solve(Position.numbered(KLONDIKE_3, number), 60).verdict is Verdict.UNWINNABLE


def foundations(tops):
    suits = (" ".join(rank + top[1] for rank in RANKS[: value(top)]) for top in tops.split())
    return {f"f{number}": cards for number, cards in enumerate(suits, start=1)}


def with_the_rest_buried(variant, top, stock="", **piles):
    """Every other card lies face down under `top` in the first column, the lowest uppermost."""
    placed = " ".join([top, stock, *piles.values()]).replace("#", "").split()
    rest = sorted((card for card in DECK if card not in placed), key=value, reverse=True)
    return table(variant, stock, t1=" ".join([*(f"#{card}" for card in rest), top]), **piles)


@GAMES
def test_a_win_that_needs_a_card_sent_up_and_brought_back_is_found(variant):
    # The 5♣ must go home to free the Q♠ for the J♦, and come back to take the 4♥.
    homes = foundations("4C 2S 2H 2D")
    start = with_the_rest_buried(variant, "#JD 4H", t2="#6D #QS 5C", t3="KH", **homes)
    found = solve(start, 5)
    assert found.verdict is Verdict.WINNABLE
    assert found.moves[:4] == ("t2-f1", "t2-t3", "f1-t2", "t1-t2")


def test_a_move_that_failed_is_tried_again_on_a_card_that_turns_up():
    # The J♦ must not go on the Q♣, but on the Q♠ under it.
    narrow = replace(KLONDIKE, columns=KLONDIKE.columns[:2], dealing=face_down(1, 2))
    columns = {"t1": "#9D #8D #KH #KD #KS #QS #QC JH", "t2": "#TS #KC #TD #QD #JS #QH #JD JC TH"}
    start = table(narrow, "TC", **columns, **foundations("9C 9S 9H 7D"))
    assert replay(start, find_within(start, inf, inf).moves)[-1].score == best_score(start) == 40


def test_a_face_down_card_does_not_move_with_a_run_that_it_continues():
    start = with_the_rest_buried(KLONDIKE, "#9S 8H", t2="TH")
    assert solve(start, 5)[:2] == (Verdict.UNWINNABLE, ())


def test_an_ace_stays_in_a_stock_of_threes_if_taking_it_would_hide_a_card():
    # Only the 8♥ lets the 7♠ move. It waits for the 9♣, and must still be sixth in the next pass.
    start = with_the_rest_buried(KLONDIKE_3, "7S", stock="QC QS AH JC JS 8H QD JD 9C", t2="TH")
    found = solve(start, 5)
    assert found.verdict is Verdict.WINNABLE
    assert found.moves[:4] == (DRAW, DRAW, DRAW, "w-t2")


@GAMES
def test_it_wins_from_the_middle_of_a_game_by_a_short_line_without_loops(variant):
    opening = Position.numbered(variant, 2)
    line = solve(opening, 5).moves
    positions = replay(opening, line)
    assert len(line) < 180
    assert len(set(map(equivalence.key, positions))) == len(positions)
    assert all(solve(each, 5).verdict is Verdict.WINNABLE for each in positions[::12])


def test_a_made_up_column_that_is_not_a_run_is_solved_too():
    start = table(KLONDIKE, t1="QC KC", **foundations("JC KS KH KD"))
    assert solve(start, 5).verdict is Verdict.WINNABLE


def test_a_search_that_runs_out_of_time_proves_nothing():
    assert solve(Position.numbered(KLONDIKE_3, 1198), 0.05).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize(
    "change",
    [
        {"stock": Stock(cards=3, redeals=2)},
        {"stock": Stock(cards=2, redeals=None)},
        {"foundations_give": False},
        {"columns": (DOWN_BY_SUIT,) * 7},
        {"lifts": "any"},
        {"rows": 1},
        {"decks": 2},
    ],
    ids=str,
)
def test_it_takes_no_game_with_other_rules(change):
    assert klondike.fits(replace(KLONDIKE, id="other"))
    assert not klondike.fits(replace(KLONDIKE, **change))
