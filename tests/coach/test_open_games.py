"""The coach in games with no hidden card."""

from statistics import fmean

import pytest

from games.coach import grading
from games.coach.advice import advise, analyse
from games.coach.levels import BEST, LEVELS
from games.coach.open_games import playing
from games.coach.states import read_view
from games.coach.view import View
from games.engine import moves
from games.engine.errors import MalformedInputError
from games.engine.position import Position
from games.engine.variants import BAKERS_GAME, FREECELL
from games.solver.cells.restarts import first_win
from games.solver.lines import replay
from games.solver.solution import Verdict

OPENING = Position.numbered(FREECELL, 617)


def analysed(opening, line):
    return analyse([View.of(each) for each in replay(opening, line)], line)


def test_each_level_wins_more_often_or_in_fewer_moves_than_the_one_below():
    deals = [Position.numbered(FREECELL, number) for number in range(1, 13)]
    merits = []
    for level in LEVELS:
        results = [playing.play_out(deal, level, seed=0) for deal in deals]
        wins = [made for score, made in results if score == 52]
        merits.append((len(wins), -fmean(wins)))
    assert merits == sorted(set(merits))
    assert merits[0][0] < merits[-1][0] == len(deals)


def test_a_deal_keeps_the_moves_of_each_levels_results():
    scores, made = grading.level_results(OPENING)
    assert [len(each) for each in scores] == [len(each) for each in made] == [8, 8, 1, 1, 1]
    assert (scores[-1], made[-1]) == ([52], [len(advise(View.of(OPENING)))])


def test_the_best_levels_own_game_has_no_mistake():
    line = advise(View.of(OPENING))
    found = analysed(OPENING, line)
    assert found.mistakes == []
    assert set(found.expected) == {52}
    assert found.expected_moves == sorted(found.expected_moves)
    assert found.expected_moves[-1] == len(line)


def test_the_move_that_throws_the_win_away_is_named_with_a_line_that_wins():
    opening = Position.numbered(BAKERS_GAME, 1)
    good = advise(View.of(opening))
    at, blunder = next(
        (at, move)
        for at, position in enumerate(replay(opening, good))
        for move in moves.legal_moves(position)
        if at > 4 and first_win(moves.make(position, move)).verdict is Verdict.UNWINNABLE
    )
    line = [*good[:at], blunder]
    found = analysed(opening, line)
    mistake = found.mistakes[0]
    assert (mistake.moves, mistake.cost) == (at, 52 - found.expected[-1])
    assert mistake.reason.endswith("no line does.")
    assert replay(opening, [*good[:at], *mistake.better])[-1].score == 52
    assert [each is None for each in found.expected_moves] == [False] * len(line) + [True]


def test_a_move_that_makes_the_win_longer_is_priced_in_moves():
    for number in range(1, 6):
        opening = Position.numbered(FREECELL, number)
        line = advise(View.of(opening), 3)
        found = analysed(opening, line)
        if found.mistakes:
            break
    for mistake in found.mistakes:
        after = found.expected_moves[mistake.moves + 1]
        shorter = [*line[: mistake.moves], *mistake.better]
        assert (mistake.cost, len(shorter) + mistake.extra_moves) == (0, after)
        assert replay(opening, shorter)[-1].score == 52
    assert found.mistakes[0].extra_moves >= 5


def test_a_very_long_game_is_not_searched_at_every_move(monkeypatch):
    searches, search = [], playing.search
    monkeypatch.setattr(playing, "search", lambda *args: searches.append(1) or search(*args))
    win = advise(View.of(OPENING), BEST)
    at = len(win) - 12
    late = replay(OPENING, win[:at])[-1]
    there, back = next(
        (move, f"{target}-{source}")
        for move in moves.legal_moves(late)
        for source, target in [move.split("-")]
        if f"{target}-{source}" in moves.legal_moves(moves.make(late, move))
    )
    found = analysed(OPENING, [*win[:at], *[there, back] * 1000, *win[at:]])
    assert found.expected_moves[-1] == len(win) + 2000
    assert len(searches) < 320


@pytest.mark.parametrize(
    ("pile", "message"), [("c1", "A cell holds only one card"), ("w", "FreeCell has no waste")]
)
def test_an_impossible_state_is_refused(pile, message):
    state = View.of(OPENING).as_state()
    state["piles"][pile] = [state["piles"]["t1"].pop(), state["piles"]["t1"].pop()]
    with pytest.raises(MalformedInputError, match=message):
        read_view(state)
