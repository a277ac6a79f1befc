"""A profile's rating graph, results by difficulty and milestones."""

import pytest
from django.test import Client

from games.common import context
from games.deals import deals
from games.engine.variants import PENTA
from games.models import Performance, Tournament
from games.profiles import profiles
from games.profiles.rating_graph import Graph
from games.rankings import player_ratings, rating_scale
from tests.support.racing import FIRST_POINT
from tests.support.results import result
from tests.support.stored import finished_race, new_player
from tests.support.visitors import play
from tests.suspect_play.held_back import hold_back

pytestmark = pytest.mark.django_db


@pytest.fixture
def player():
    return new_player()


def rated(player, points):
    """Returns the stored rating afterwards."""
    game = result(None, 9, player=player)
    Performance.objects.create(game=game, version=game.version, score=9, points=points)
    player_ratings.recount(player, [PENTA.id])
    return player.player_ratings.get().points


def graded(grade, effort=1):
    deal = deals.new_sealed_deal(PENTA)
    deal.grade, deal.effort = grade, effort
    deal.save()
    return deal


def earned(player):
    return {each.kind: each.step for each in profiles.profile(player).milestones if each.is_earned}


def test_the_history_is_the_rating_that_each_game_left(player, monkeypatch):
    monkeypatch.setattr(rating_scale, "GAMES_COUNTED", 3)
    ratings = [rated(player, points) for points in (800, 2000, 900, 1500, 750, 1900, 1000, 1300)]
    for most in (1, 4, 5, 6, 100):
        assert player_ratings.history(player, PENTA.id, most) == ratings[-most:]


def test_the_graph_needs_two_games_and_has_its_figures_in_words(client, player):
    rated(player, 1750)
    assert "rating-graph" not in client.get(player.get_absolute_url()).text
    rated(player, 750)
    page = client.get(player.get_absolute_url()).text
    assert "went from 1500 to 1250. Its lowest was 1250, and its highest 1500." in page


def test_the_line_stays_inside_its_scale():
    assert Graph([1210, 1290, 1250]).scale == (1300, 1250, 1200)
    assert Graph([1210, 1290, 1250]).line == "0.0,90.0 50.0,10.0 100.0,50.0"
    assert Graph([1250, 1250]).line == "0.0,50.0 100.0,50.0"


def test_results_are_summed_by_difficulty_from_the_easiest(player):
    for deal, score in [
        (None, 7),
        (graded("", 10**9), 5),
        (graded("easy"), 104),
        (graded("easy"), 51),
    ]:
        result(deal, score, player=player)
    assert profiles.profile(player).records[0].by_difficulty == [
        ("easy", 2, 1, 77.5),
        ("very hard", 1, 0, 5),
        ("", 1, 0, 7),
    ]


def test_a_win_earns_a_milestone_only_if_it_is_clean_and_listed(player):
    result(graded("hard"), 104, player=player, is_clean=False)
    hold_back(result(graded("hard"), 104, player=player))
    assert earned(player) == {}
    result(graded("easy"), 104, player=player)
    assert earned(player) == {"wins": 1}
    for _ in range(9):
        result(graded("hard"), 104, player=player)
    assert earned(player) == {"wins": 10, "games": 10, "hard_wins": 1}


def test_a_first_place_earns_a_milestone_only_if_someone_was_beaten(player):
    rival, now = new_player(), context.now()
    cup = Tournament.objects.create(variant="penta", deal_count=1, opens_at=now, closes_at=now)
    cup.entrants.create(player=player, rank=1, moves=5)
    absent = cup.entrants.create(player=rival, rank=2)
    assert earned(player) == {}
    absent.moves = 3
    absent.save()
    finished_race({player: FIRST_POINT, rival: ["d"]})
    assert (earned(player), earned(rival)) == ({"races": 1, "tournaments": 1}, {})


def test_only_its_own_player_sees_what_is_still_to_earn(client):
    path = play(client).player.get_absolute_url()
    assert "Not yet: 1 of 10" in client.get(path).text
    assert "Milestones" not in Client().get(path).text
