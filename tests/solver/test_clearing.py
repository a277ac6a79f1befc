"""The search for games of clearing, against known answers and against plain search."""

from dataclasses import replace
from math import inf
from random import Random

import pytest

from games.engine import moves
from games.engine.builds import CLOSED, Build
from games.engine.cards import DECK
from games.engine.dealing import Stock, face_down, face_up
from games.engine.position import Position
from games.engine.variants.clearing import GOLF, PYRAMID, TRIPEAKS
from games.solver import general
from games.solver.clearing import fits
from games.solver.families import family_of
from games.solver.guide import Route
from games.solver.lines import replay
from games.solver.solution import Verdict
from games.solver.solve import solve
from tests.support.tables import table

SMALL_GOLF = replace(GOLF, columns=(CLOSED,) * 3, rows=3)
SMALL_PYRAMID = replace(PYRAMID, columns=(CLOSED,) * 6, places=PYRAMID.places[:6])
# Each small game, the ranks that it is dealt from, and how many cards.
SMALL_GAMES = {
    "golf": (SMALL_GOLF, "A23QK", 17),
    "wrapping": (replace(SMALL_GOLF, waste=TRIPEAKS.waste), "A23JQK", 13),
    "only up": (replace(SMALL_GOLF, waste=Build("up", by_suit=False), stock=Stock()), "A2QK", 15),
    "peak": (
        replace(
            TRIPEAKS,
            columns=(CLOSED,) * 10,
            places=PYRAMID.places[:10],
            dealing=face_down(1, 6) + face_up(7, 10),
        ),
        "A23K",
        14,
    ),
    "pyramid": (SMALL_PYRAMID, "5678K", 14),
    "one pass": (replace(SMALL_PYRAMID, stock=Stock(shows_next=True)), "5678K", 16),
    "endless": (replace(SMALL_PYRAMID, stock=Stock(redeals=None, shows_next=True)), "5678K", 14),
    "closed stock": (replace(SMALL_PYRAMID, stock=Stock(redeals=1)), "5678K", 15),
    "pairs in columns": (replace(PYRAMID, columns=(CLOSED,) * 2, places=(), rows=3), "5678K", 14),
}


def small_position(name, seed):
    """A few random moves into a game with few cards."""
    (variant, ranks, size), chance = SMALL_GAMES[name], Random(seed)
    cards = chance.sample([card for card in DECK if card[0] in ranks], size)
    position = Position.deal(variant, cards)
    for _ in range(chance.randrange(20 if variant.stock.redeals else 4)):
        legal = moves.legal_moves(position)
        if legal:
            position = moves.make(position, chance.choice([*legal, *legal[:1] * 5]))
    return position


@pytest.mark.parametrize("name", SMALL_GAMES)
def test_it_reaches_the_score_that_plain_search_reaches(name):
    assert family_of(SMALL_GAMES[name][0]) == "clearing"
    verdicts = set()
    for seed in range(30):
        start = small_position(name, seed)
        found, plain = solve(start, 5), general.find(start, Route(start, None), inf)
        assert found.verdict is plain.verdict, seed
        assert replay(start, found.moves)[-1].score == replay(start, plain.moves)[-1].score, seed
        verdicts.add(found.verdict)
    assert verdicts == {Verdict.WINNABLE, Verdict.UNWINNABLE}


@pytest.mark.parametrize(
    ("variant", "card", "verdict"),
    [
        (GOLF, "QS", Verdict.WINNABLE),
        (GOLF, "AS", Verdict.UNWINNABLE),
        (TRIPEAKS, "AS", Verdict.WINNABLE),
    ],
)
def test_what_goes_on_a_king(variant, card, verdict):
    assert solve(table(variant, w="KH", t1=card), 1).verdict is verdict


def test_it_draws_past_a_card_that_it_needs_later():
    start = table(GOLF, w="4H", t1="6C", t2="5C", stock="7D")
    assert solve(start, 1).moves == ("t2-w", "t1-w")
    start = table(GOLF, w="4H", t1="4C 6C", t2="5C", stock="7D")
    assert solve(start, 1).moves == ("d", "t1-w", "t2-w", "t1-w")


def test_a_half_covered_king_stays():
    assert solve(table(PYRAMID, t1="KS", t2="5C"), 1)[:2] == (Verdict.UNWINNABLE, ())


def test_a_card_does_not_pair_with_its_own_cover():
    assert solve(table(PYRAMID, t1="8S", t2="5C"), 1).verdict is Verdict.UNWINNABLE


def test_it_digs_into_the_waste_with_a_pair_that_scores_nothing():
    start = table(PYRAMID, t1="8S", w="5C KH 6D", s="7D")._replace(redeals=2)
    assert solve(start, 1).moves == ("w+s", "w-f1", "t1+w")


@pytest.mark.parametrize(("redeals", "verdict"), [(1, Verdict.WINNABLE), (2, Verdict.UNWINNABLE)])
def test_it_counts_the_redeals(redeals, verdict):
    start = table(PYRAMID, t1="8S", w="5C 6D")._replace(redeals=redeals)
    assert solve(start, 1).verdict is verdict


def test_out_of_time_it_gives_no_verdict_but_its_best_line():
    start = Position.numbered(GOLF, 1)
    hurried, full = solve(start, 0.001), solve(start, 5)
    assert (hurried.verdict, full.verdict) == (Verdict.UNKNOWN, Verdict.UNWINNABLE)
    assert 0 < replay(start, hurried.moves)[-1].score <= replay(start, full.moves)[-1].score
    assert solve(start, 5) == full


@pytest.mark.parametrize(
    "variant",
    [
        replace(GOLF, decks=2),
        replace(GOLF, waste=Build("up or down", by_suit=True)),
        replace(GOLF, stock=Stock(redeals=1)),
        replace(GOLF, columns=(Build("down", by_suit=False),) * 7),
        replace(PYRAMID, stock=Stock(cards=3)),
        replace(PYRAMID, clears_columns=False),
        replace(PYRAMID, waste=GOLF.waste),
    ],
)
def test_it_refuses_rules_that_it_does_not_search(variant):
    assert not fits(variant)
