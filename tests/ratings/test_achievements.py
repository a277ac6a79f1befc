import pytest

from games.models import Game, PlayerRating
from tests.ratings.test_rating_games import new_deal, run_worker, scoring
from tests.support.stored import log_actions

pytestmark = pytest.mark.django_db


@pytest.fixture
def finish(client, post, clock):
    """Ends a game on a new deal. Returns a function that asks what it achieved."""
    clock.set("2027-01-01T12:00:00")

    def play(*actions):
        clock.advance(minutes=5)
        code = post("/api/games", deal=new_deal().code).json()["game"]
        log_actions(Game.objects.get(code=code), [*actions, "resign"], gap=0)
        run_worker()
        return lambda: client.get(f"/api/games/{code}/rating").json()

    return play


def test_the_change_is_what_the_game_did_to_the_rating(finish):
    assert finish(*scoring(2))()["change"] is None
    changes, games = [], []
    for cards in (6, 1):
        before = PlayerRating.objects.get().points
        games.append(finish(*scoring(cards)))
        answer = games[-1]()
        assert answer["change"] == answer["rating"]["points"] - before
        changes.append(answer["change"])
    assert changes[0] > 0 > changes[1]
    assert [ask()["change"] for ask in games] == changes
    assert finish("hint", *scoring(9))()["change"] is None


def test_a_personal_best_beats_every_earlier_game_and_had_no_help(finish):
    games = [
        finish(*scoring(2)),
        finish(*scoring(4)),
        finish(*scoring(4)),
        finish("hint", *scoring(9)),
        finish(*scoring(5)),
    ]
    answers = [ask() for ask in games]  # Later games do not change an earlier answer.
    assert [each["previous_best"] for each in answers] == [None, 2, 4, 4, 4]
    assert [each["personal_best"] for each in answers] == [False, True, False, False, True]
