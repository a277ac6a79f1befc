"""The search for Spider, Scorpion and the Yukons, against plain search and the engine."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from games.engine import equivalence
from games.engine.builds import UP_BY_SUIT, Build
from games.engine.cards import RANKS
from games.engine.dealing import Stock
from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.engine.variants.spider import SPIDER_1, SPIDER_2, SPIDER_4
from games.engine.variants.yukon import RUSSIAN_SOLITAIRE, SCORPION, YUKON
from games.solver import columns, general
from games.solver.columns import easier, method
from games.solver.columns.passes import Pass, Search, as_moves
from games.solver.columns.table import pack
from games.solver.columns.weights import WEIGHTS, kind_of
from games.solver.guide import Route
from games.solver.lines import replay
from games.solver.solution import Verdict
from games.solver.solve import solve
from tests.support.tables import table

GAMES = (SPIDER_1, SPIDER_2, SPIDER_4, SCORPION, YUKON, RUSSIAN_SOLITAIRE)


def name(variant):
    return variant.id


def run(suit, ranks=RANKS[::-1]):
    return " ".join(rank + suit for rank in ranks)


def home_endgame(variant, chance):
    """Few cards lie in few columns, and the rest are home."""
    home = [[rank + suit for rank in RANKS] for suit in "CSHD"]
    by_suit = variant.columns[0].by_suit
    loose = [[chance.choice(home).pop()] for _ in range(chance.randint(8, 11) + 3 * by_suit)]
    foundations = {f"f{n}": " ".join(pile) for n, pile in enumerate(home, start=1)}
    return scatter(variant, loose, chance, foundations)


def run_endgame(variant, chance):
    """Two runs are left, each in a few pieces."""
    pieces = []
    for suit in variant.suits[1:3]:
        cuts = [0, *sorted(chance.sample(range(1, 13), chance.randint(1, 3))), 13]
        pieces += [run(suit).split()[a:b] for a, b in pairwise(cuts)]
    stock = [chance.choice([each for each in pieces if each]).pop() for _ in range(3)]
    gone = [*variant.suits[::3], *variant.suits * (variant.decks - 1)]
    foundations = {f"f{n}": run(suit) for n, suit in enumerate(gone, start=1)}
    return scatter(variant, pieces, chance, foundations, stock)


def scatter(variant, pieces, chance, foundations, stock=()):
    width = 2 if variant is SPIDER_1 else 3
    small = replace(
        variant,
        columns=variant.columns[:width],
        dealing=tuple(each for each in variant.dealing if each.column <= width),
        stock=variant.stock._replace(cards=width) if stock else variant.stock,
        rows=0 if stock else 52,
    )
    piles = [[] for _ in range(width)]
    for piece in chance.sample(pieces, len(pieces)):
        chance.choice(piles).extend(piece)
    for pile in piles:
        if len(pile) == 13 or (len(pile) > 1 and chance.random() < 0.4):  # No run is whole yet.
            pile[0] = "#" + pile[0]
    written = {f"t{n}": " ".join(pile) for n, pile in enumerate(piles, start=1)}
    return table(small, " ".join(stock), **written, **foundations)


def endgames(variant, count):
    make = run_endgame if variant.removes_runs else home_endgame
    return [make(variant, Random(seed)) for seed in range(count)]


def test_the_search_takes_only_rules_that_it_knows():
    assert {each for each in VARIANTS.values() if columns.fits(each)} == set(GAMES)
    others = [
        replace(YUKON, foundations_give=True),
        replace(YUKON, decks=2, foundations=(UP_BY_SUIT,) * 8),
        replace(YUKON, columns=(Build("down", by_suit=True),) * 7),
        replace(SPIDER_4, stock=Stock()),
        replace(SPIDER_4, columns=SPIDER_4.columns * 2),
    ]
    assert not any(map(columns.fits, others))


@pytest.mark.parametrize("variant", GAMES, ids=name)
def test_verdicts_and_best_scores_are_those_of_plain_search(variant, monkeypatch):
    monkeypatch.setattr(general, "MOST_POSITIONS", 300)
    verdicts = Counter()
    for seed, start in enumerate(endgames(variant, 60)):
        assert columns.fits(start.variant)
        plain = general.find(start, Route(start, None), 1e9)
        if plain.verdict is Verdict.UNKNOWN:
            continue
        found = solve(start, 5)
        assert found.verdict is plain.verdict, seed
        ends = (replay(start, each.moves)[-1] for each in (found, plain))
        assert len({end.score for end in ends}) == 1, seed
        verdicts[found.verdict] += 1
        if easier.applies_to(variant) and easier.is_lost(start):
            assert plain.verdict is Verdict.UNWINNABLE, seed
            verdicts["easier"] += 1
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]) >= 3
    assert verdicts["easier"] or not easier.applies_to(variant)


@pytest.mark.parametrize(
    ("variant", "number"),
    [(SPIDER_1, 1), (SPIDER_2, 1), (SPIDER_4, 3), (YUKON, 1)],
    ids=lambda each: getattr(each, "id", each),
)
def test_a_win_is_short_repeatable_and_without_loops(variant, number):
    start = Position.numbered(variant, number)
    found = solve(start, 10)
    positions = replay(start, found.moves)
    assert positions[-1].is_won
    assert len(found.moves) < 2.2 * variant.goal
    assert len(set(map(equivalence.key, positions))) == len(positions)
    assert solve(start, 20) == found
    assert solve(positions[len(positions) // 2], 10).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("variant", [SCORPION, YUKON, RUSSIAN_SOLITAIRE], ids=name)
def test_the_easier_game_is_never_lost_on_the_way_to_a_win(variant):
    checked = 0
    for number in range(1, 6 if variant is YUKON else 60):
        start = Position.numbered(variant, number)
        search = Search(start)
        search.run(Pass(WEIGHTS[kind_of(variant)], width=20, patience=6, nodes=5_000))
        if search.best_score == variant.goal:
            positions = replay(start, as_moves(start, search.best_line()))
            assert not any(map(easier.is_lost, positions[::8])), number
            checked += 1
    assert checked >= 2


def test_the_easier_game_proves_a_deal_lost_that_is_too_large_to_search(monkeypatch):
    start = Position.numbered(YUKON, 1009)
    assert solve(start, 0.3).verdict is Verdict.UNWINNABLE
    monkeypatch.setattr(easier, "is_lost", lambda *_: False)
    assert solve(start, 0.1).verdict is Verdict.UNKNOWN


def spider_ending(stock, **piles):
    return table(SPIDER_1, stock, **piles, **{f"f{n}": run("C") for n in range(1, 8)})


def test_empty_columns_are_filled_for_a_deal_that_completes_the_last_run():
    start = spider_ending("AC", t1=run("C", "KQJT98765432"))
    line = solve(start, 10).moves
    assert line.index("d") >= 9
    assert replay(start, line)[-1].is_won


def test_fewer_cards_than_columns_may_be_dealt_on():
    start = spider_ending(run("C", "A234"), t1=run("C", "KQJT98765"))
    assert solve(start, 10).moves[0] == "d"


def test_shortening_removes_a_detour():
    start = spider_ending("", t1=run("C", "KQJT9876543"), t2="2C", t3="AC")
    search = Search(start)
    detour = [pack(*each) for each in ((2, 3, 1), (3, 4, 1), (1, 0, 1), (4, 0, 1))]
    assert as_moves(start, method.shortened(search, detour)) == ["t2-t1", "t3-t1"]


def test_a_search_that_runs_out_of_time_claims_nothing():
    start = Position.numbered(SPIDER_4, 3)
    found = solve(start, 0)
    assert found.verdict is Verdict.UNKNOWN
    assert not replay(start, found.moves)[-1].is_won
