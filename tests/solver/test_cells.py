"""The search for games with cells, against known answers and against plain search."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from games.engine import equivalence, moves
from games.engine.harmless import harmless_moves
from games.engine.position import Position
from games.engine.variants import BAKERS_GAME, EIGHT_OFF, FREECELL
from games.solver.cells import passes, restarts
from games.solver.cells.weights import weights_for
from games.solver.lines import Transfer, as_moves, best_split, replay
from games.solver.solution import Verdict
from games.solver.solve import solve
from tests.support.tables import cell_endgame, table

GAMES = pytest.mark.parametrize("variant", [FREECELL, BAKERS_GAME, EIGHT_OFF], ids=lambda v: v.id)


def best_score(start):
    """It tries every legal move, and skips only positions that it has seen in another order."""
    seen, unexplored, best = set(), [start], 0
    while unexplored and best < start.variant.goal:
        position = unexplored.pop()
        best = max(best, position.score)
        for move in moves.legal_moves(position):
            after = moves.make(position, move)
            if (key := equivalence.key(after)) not in seen:
                seen.add(key)
                unexplored.append(after)
    return max(best, start.score)


def compare_endgames(variant):
    verdicts = Counter()
    for seed in range(120):
        chance = random.Random(seed)
        columns = variant.columns[: chance.randint(2, 4)]
        small = replace(
            variant, columns=columns, rows=26, cells=chance.randint(1, 2), dealt_cells=()
        )
        start = cell_endgame(small, chance.randint(10, 18), chance)
        found = solve(start, 5)
        assert replay(start, found.moves)[-1].score == best_score(start), seed
        verdicts[found.verdict] += 1
    return verdicts


@GAMES
def test_it_reaches_the_score_that_plain_search_reaches(variant):
    assert set(compare_endgames(variant)) == {Verdict.WINNABLE, Verdict.UNWINNABLE}


def test_a_search_that_never_moves_a_card_onto_a_queen_is_caught(monkeypatch):
    rules = passes._rules.__wrapped__

    def without_those_moves(variant):
        changed = rules(variant)
        changed["takes"][44:48] = 0
        return changed

    monkeypatch.setattr(passes, "_rules", without_those_moves)
    with pytest.raises(AssertionError):
        compare_endgames(FREECELL)


@pytest.mark.parametrize("number", [11982, 146692, 186216, 455889])
def test_the_known_lost_deals_of_freecell_are_proved_lost(number):
    assert solve(Position.numbered(FREECELL, number), 10).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize(("variant", "wins"), [(FREECELL, {100}), (BAKERS_GAME, range(66, 84))])
def test_the_share_of_winnable_deals_is_the_published_one(variant, wins):
    openings = (Position.numbered(variant, number) for number in range(1, 101))
    verdicts = Counter(restarts.first_win(opening).verdict for opening in openings)
    assert verdicts[Verdict.WINNABLE] in wins
    assert not verdicts[Verdict.UNKNOWN]


@pytest.mark.parametrize("limits", [{"nodes": 100}, {"oversight": 0.9}])
def test_a_search_that_left_a_move_out_proves_nothing(limits):
    config = passes.Pass(weights_for(FREECELL).quick, 100_000)._replace(**limits)
    search = passes.Search(Position.numbered(FREECELL, 146692))
    assert search.run(config).verdict is Verdict.UNKNOWN


def test_a_search_stops_at_its_deadline():
    assert solve(Position.numbered(FREECELL, 11982), 0.01).verdict is Verdict.UNKNOWN


@GAMES
def test_it_sends_home_at_once_exactly_the_engines_harmless_cards(variant):
    config = passes.Pass(weights_for(variant).quick, nodes=0)
    for seed in range(150):
        position = start = cell_endgame(variant, 8 + seed % 44, random.Random(seed))
        while harmless := harmless_moves(position, moves.legal_moves(position)):
            position = moves.make(position, harmless[0])
        assert passes.Search(start).run(config).score == position.score, seed


def test_shortening_counts_single_moves_and_never_lengthens():
    saved = 0
    for number in range(1, 21):
        start = Position.numbered(FREECELL, number)
        first = restarts.first_win(start)
        short = restarts.shortened(start, first, passes=2)
        assert len(as_moves(start, passes.as_transfers(start, short))) == 52 + short.moves
        assert short.moves <= first.moves
        saved += first.moves - short.moves
    assert saved > 20 * 10


@pytest.mark.parametrize(
    ("cells", "spares", "cards"), [(4, 0, 5), (1, 1, 4), (2, 2, 12), (0, 3, 8)]
)
def test_a_run_goes_through_cells_and_empty_columns(cells, spares, cards):
    run = [rank + "HS"[n % 2] for n, rank in enumerate("QJT98765432A"[:cards])]
    full = {f"t{n}": "KD" for n in range(3 + spares, 9)} | {
        f"c{n}": "KD" for n in range(cells + 1, 5)
    }
    start = table(FREECELL, t1=" ".join(["KD", *run]), t2="KS", **full)
    line = as_moves(start, [Transfer(1, 2, cards)])
    assert replay(start, line)[-1] == table(FREECELL, t1="KD", t2=" ".join(["KS", *run]), **full)
    assert len(line) == best_split(cards, spares, cells)[0]


@pytest.mark.parametrize(("variant", "number"), [(FREECELL, 65), (BAKERS_GAME, 8), (EIGHT_OFF, 27)])
def test_the_single_moves_of_a_run_do_not_bring_a_line_back_to_a_position(variant, number):
    start = Position.numbered(variant, number)
    keys = [equivalence.key(each) for each in replay(start, solve(start, 10).moves)]
    assert len(set(keys)) == len(keys)
