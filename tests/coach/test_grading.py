import pytest

from benchmarks.coach.strength import play
from games.coach import grading
from games.coach.learned import whole_games
from games.coach.levels import LEVELS, style_of
from games.deals import graded_list
from games.engine.difficulty import EASY, GRADES
from games.engine.position import Position
from games.engine.variants import SIXTY_THIEVES, VARIANTS
from games.solver.lines import replay
from games.solver.solve import solve
from tests.support.coached import WITH_A_NETWORK

GRADED = [variant for variant in VARIANTS.values() if graded_list.efforts(variant, EASY)]


def listed(variant, name):
    return [Position.numbered(variant, int(each)) for each in graded_list.efforts(variant, name)]


@pytest.mark.parametrize("variant", [*map(VARIANTS.get, WITH_A_NETWORK)], ids=WITH_A_NETWORK)
def test_a_compiled_game_scores_what_the_same_level_does_from_views_alone(variant):
    for level in LEVELS[:-1]:
        opening = Position.numbered(variant, level)
        quick = whole_games.final_score(opening, style_of(variant, level), seed=7)
        assert quick == play(opening, level, seed=7).score


def test_each_level_has_its_own_results_on_a_deal():
    opening = Position.numbered(SIXTY_THIEVES, 5)
    scores = grading.level_results(opening).scores
    assert [each[0] for each in scores] == [play(opening, level).score for level in LEVELS]
    assert len(set(scores[0])) > 1


@pytest.mark.parametrize("variant", GRADED, ids=lambda each: each.id)
def test_shipped_deals_have_their_grade_and_a_win(variant):
    for grade in GRADES:
        opening = listed(variant, grade)[0]
        assert grading.grade(opening) == grade
        assert [each for each in GRADES if grading.has_grade(opening, each)] == [grade]
        assert replay(opening, solve(opening, 20).moves)[-1].score == variant.goal


@pytest.mark.parametrize("variant", GRADED, ids=lambda each: each.id)
def test_a_beginner_wins_every_first_deal(variant):
    openings = listed(variant, graded_list.FIRST)
    assert len(openings) >= 10
    assert all(map(grading.is_won_by_a_beginner, openings))
    assert grading.grade(openings[0]) == EASY
    assert variant.goal in (play(openings[0], level).score for level in (1, 2))
