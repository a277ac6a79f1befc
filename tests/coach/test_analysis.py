import random
from collections import Counter

import pytest

from benchmarks.coach.strength import play
from games.coach.learned import analysis
from games.coach.view import View
from games.engine.cards import DECK, RANKS, SUITS
from games.engine.position import Position
from games.engine.variants import PENTA, SIXTY_THIEVES, VARIANTS
from games.solver.lines import replay
from tests.support.coached import coached_line
from tests.support.tables import reachable


def analysed(opening, line):
    return analysis.analyse([View.of(each) for each in replay(opening, line)], line)


@pytest.mark.parametrize("variant", ["sixty-thieves", "penta", "forty-thieves"])
def test_a_beginners_mistakes_come_costliest_first_with_legal_better_moves(variant):
    opening, line = Position.numbered(VARIANTS[variant], 4), coached_line(variant, 4, 1)
    found, positions = analysed(opening, line), replay(opening, line)
    assert len(found.expected) == len(found.luck) == len(positions)
    costs = [mistake.cost for mistake in found.mistakes]
    assert 1 <= len(costs) <= 3
    assert costs == sorted(costs, reverse=True)
    assert costs[-1] >= 1
    for mistake in found.mistakes:
        assert replay(positions[mistake.moves], mistake.better)[-1] != positions[mistake.moves]
        assert mistake.better[0] != line[mistake.moves]
    for before, after, move in zip(found.luck, found.luck[1:], line, strict=False):
        assert before == after or move == "d"


def test_covering_an_ace_is_found_in_an_otherwise_good_game():
    opening, good = Position.numbered(PENTA, 1), coached_line("penta", 1, 4)
    positions = replay(opening, good)
    at = next(n for n, each in enumerate(positions) if each.top(0)[:1] == "A" and good[n] != "d")
    line = [*good[:at], "d", *play(positions[at].draw(), 4).line]
    (mistake,) = [each for each in analysed(opening, line).mistakes if each.moves == at]
    assert any(move.startswith("w-") for move in mistake.better)


def test_the_coachs_own_game_has_no_mistake():
    line = coached_line("penta", 1, 5)
    assert analysed(Position.numbered(PENTA, 1), line).mistakes == []


def test_with_no_choice_to_make_everything_is_luck():
    """The columns hold Kings, and no Queen or Ace is drawn."""
    dealt = ["KS", "KH", "KD", *(rank + suit for rank in "JT9" for suit in "CSHD")]
    rest = Counter(DECK * 2) - Counter(dealt)
    found = analysed(Position.deal(PENTA, [*dealt, *rest.elements()]), ["d"] * 12)
    assert found.mistakes == []
    assert found.expected[-1] - found.expected[0] == pytest.approx(found.luck[-1])
    assert abs(found.luck[-1]) > 1


def endgame(seed):
    """Penta with no stock, and twelve cards still to go home."""
    runs = [tuple(rank + suit for rank in RANKS) * 2 for suit in SUITS]
    left = random.Random(seed).sample([*runs[2][20:], *runs[3][20:]], 12)
    columns = [(card,) for card in left[:3]]
    return View(PENTA, (tuple(left[3:]), *columns, *runs[:2], runs[2][:20], runs[3][:20])).position


def best_score(position):
    return max(each.score for each in reachable(position))


def test_a_win_thrown_away_after_the_last_draw_has_its_exact_cost():
    start, line = endgame(1), ["t3-t1", "w-t3"]
    _, middle, end = replay(start, line)
    assert best_score(middle) == PENTA.card_count > best_score(end)
    (mistake,) = analysed(start, line).mistakes
    assert (mistake.moves, mistake.cost) == (1, PENTA.card_count - best_score(end))
    assert mistake.reason.endswith("This line wins the game.")
    assert replay(start, [line[0], *mistake.better])[-1].score == PENTA.card_count


def test_a_game_with_no_move_has_only_its_opening():
    found = analysed(Position.numbered(SIXTY_THIEVES, 1), [])
    assert (len(found.expected), found.luck, found.mistakes) == (1, [0], [])
