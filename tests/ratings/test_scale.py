import pytest

from games.rankings.rating_scale import estimate, points

LEVELS = [[10, 20], [30, 30], [40, 60], [70], [104]]


@pytest.mark.parametrize(
    ("score", "expected"), [(0, 750), (15, 875), (30, 1125), (50, 1375), (80, 1750), (104, 1875)]
)
def test_a_game_is_worth_250_for_each_level_beaten_and_half_for_a_tie(score, expected):
    assert points(score, LEVELS) == expected


def test_a_rating_is_provisional_while_games_are_few_or_far_apart():
    assert estimate([1750]) == (1500, True)
    assert estimate([1250] * 9).is_provisional
    assert estimate([1250] * 10) == (1250, False)
    assert estimate([750, 2000] * 6).is_provisional


def test_only_the_latest_fifty_games_count():
    assert estimate([1250] * 50 + [2000] * 50) == (1250, False)
