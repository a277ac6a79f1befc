import pytest

from games.engine import equivalence, moves
from games.engine.difficulty import NAMES, difficulty
from games.engine.position import Position
from games.engine.variants import PENTA, SIXTY_THIEVES, VARIANTS
from games.solver import solve
from games.solver.beam import method
from games.solver.beam.shorten import shorten
from games.solver.guide import Route
from games.solver.lines import Transfer, as_moves, replay, without_loops
from games.solver.solution import Guide, Verdict
from tests.support.lines import winning_line

AMPLE_SECONDS = 30
FOREVER = float("inf")
WINNABLE_DEALS = {"sixty-thieves": 2, "penta": 3, "forty-thieves": 2}
each_game = pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))


def opening(variant, number):
    return Position.numbered(variant, int(number))


def winnable_opening(variant):
    return opening(variant, WINNABLE_DEALS.get(variant.id) or winning_line(variant.id)[0])


def is_won(start, line):
    return replay(start, line)[-1].score == start.variant.goal


@each_game
def test_a_win_is_legal_never_repeats_a_position_and_takes_the_same_effort_again(variant):
    start = winnable_opening(variant)
    found = solve.solve(start, AMPLE_SECONDS)
    assert found.verdict is Verdict.WINNABLE
    assert is_won(start, found.moves)
    keys = list(map(equivalence.key, replay(start, found.moves)))
    assert len(set(keys)) == len(keys)
    assert solve.solve(start, AMPLE_SECONDS).effort == found.effort


@pytest.mark.parametrize("variant", [SIXTY_THIEVES, PENTA], ids=["sixty-thieves", "penta"])
def test_no_position_on_another_programs_win_is_called_lost(variant):
    number, line = winning_line(variant.id)
    for position in replay(opening(variant, number), line)[::7]:
        assert solve.solve(position, 0.05).verdict is not Verdict.UNWINNABLE


def test_a_won_game_is_winnable_in_no_moves():
    number, line = winning_line(PENTA.id)
    assert solve.solve(replay(opening(PENTA, number), line)[-1], 1)[:2] == (Verdict.WINNABLE, ())


def test_a_lost_deal_still_gets_a_line_that_scores():
    start = opening(PENTA, 617)
    found = solve.solve(start, AMPLE_SECONDS)
    assert found.verdict is Verdict.UNWINNABLE
    assert replay(start, found.moves)[-1].score > PENTA.card_count / 3
    assert "-f" in found.moves[-1]


def test_a_search_stops_at_its_deadline_and_claims_nothing(counted_time):
    start = opening(SIXTY_THIEVES, 3)
    verdict, transfers, _ = solve.search(start, Route(start, None), deadline=0.08)
    assert verdict is Verdict.UNKNOWN
    assert counted_time() < 0.1
    assert replay(start, as_moves(start, transfers))[-1].score > 0


def test_shortening_takes_out_detours():
    start = winnable_opening(SIXTY_THIEVES)
    _, transfers, _ = method.search(start, Route(start, None), FOREVER)
    short = shorten(start, transfers, FOREVER)
    assert is_won(start, short)
    assert len(short) < 0.9 * len(as_moves(start, transfers))


def test_a_loop_is_cut_out_even_if_it_ends_in_another_column():
    piles = ((), ("9C", "5H"), (), ("6S",), (), (), (), ())
    start = Position(PENTA, piles, ("AS",))
    line = ["t3-t2", "t2-t3", "t3-t2", "t1-t2", "d", "w-f1"]
    assert without_loops(start, line) == ["t1-t3", "d", "w-f1"]


@pytest.mark.parametrize(("cards", "single_moves"), [(2, 3), (3, 5), (4, 7), (5, 11), (8, 27)])
def test_a_run_is_carried_in_the_fewest_single_moves(cards, single_moves):
    run = tuple(rank + "S" for rank in "QJT98765"[:cards])
    columns = (run, ("KS",), (), (), (), *[("KH",)] * 7)
    start = Position(SIXTY_THIEVES, ((), *columns, *[()] * 12), ())
    line = as_moves(start, [Transfer(1, 2, cards)])
    assert replay(start, line)[-1].piles[2] == ("KS", *run)
    assert len(line) == single_moves


def test_a_guide_leads_a_stray_player_back_with_less_effort():
    number, line = winning_line(SIXTY_THIEVES.id)
    on_line = replay(opening(SIXTY_THIEVES, number), line)
    guided = unguided = 0
    for index in range(0, 150, 15):
        here = on_line[index]
        other = next(move for move in reversed(moves.legal_moves(here)) if move != line[index])
        stray, guide = moves.make(here, other), Guide(here, tuple(line[index:]))
        found, alone = solve.solve(stray, 1, guide), solve.solve(stray, 1)
        if found.verdict is Verdict.WINNABLE:
            assert is_won(stray, found.moves)
            guided, unguided = guided + found.effort, unguided + alone.effort
    assert guided < unguided


@pytest.mark.parametrize("false_line", [("t1-t1",), ("d", "d"), ()])
def test_a_false_guide_changes_nothing(false_line):
    start = opening(PENTA, 617)
    guided = solve.solve(start, AMPLE_SECONDS, Guide(start, false_line))
    assert guided == solve.solve(start, AMPLE_SECONDS)


def test_difficulty_grows_with_effort_and_uses_every_name():
    names = [difficulty(2**power) for power in range(30)]
    assert tuple(dict.fromkeys(names)) == NAMES
    assert names == sorted(names, key=NAMES.index)
