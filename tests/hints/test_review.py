import pytest
from django.test import Client

from games.engine.variants import FREECELL, PENTA
from games.models import Game, Look
from games.solver.solution import Solution, Verdict
from games.workers import solving
from tests.hints.blunder import NUMBER, WIN, thrown_away, until_lost
from tests.support.stored import log_actions
from tests.support.tables import dealt, played

GOOD, BLUNDER, AFTER = thrown_away()


@pytest.fixture
def begin(post):
    def start(line):
        code = post("/api/games", variant="penta", number=NUMBER).json()["game"]
        return log_actions(Game.objects.get(code=code), line)

    return start


@pytest.fixture
def review(post, searches):
    def finished(game):
        steps = []
        while not (answer := post(f"/api/games/{game.code}/review").json())["done"]:
            steps.append(answer["searched"])
            assert len(steps) <= answer["searches"]
        assert steps == sorted(steps)
        return answer

    return finished


def test_the_losing_move_is_found_and_the_win_from_there_is_played(begin, review, searches):
    game = begin(["d", "undo", *until_lost([*GOOD, BLUNDER])])
    found = review(game)
    assert found["winnable"] == {
        "version": len(GOOD) + 2,
        "moves": len(GOOD),
        "undos": game.moves - len(GOOD),
    }
    assert found["lost"] == {"version": len(GOOD) + 3, "moves": len(GOOD) + 1}
    assert (found["verdict"], found["mistake"]) == ("unwinnable", True)
    assert played(dealt(PENTA, int(NUMBER)), GOOD + found["win"]["moves"]).status == "won"
    made = len(searches)
    assert (review(game), len(searches)) == (found, made)


def test_a_move_is_no_mistake_on_the_strength_of_unknown(begin, review, monkeypatch):
    solve = solving.solve

    def never_sure(*given):
        found = solve(*given)
        return found if found.verdict is Verdict.WINNABLE else Solution(Verdict.UNKNOWN, (), 0)

    monkeypatch.setattr(solving, "solve", never_sure)
    found = review(begin([*GOOD, BLUNDER, *AFTER, "resign"]))
    assert found["winnable"]["moves"] == len(GOOD)
    assert (found["verdict"], found["lost"], found["mistake"]) == ("unknown", None, False)


def test_no_win_is_claimed_where_none_was_found(begin, review, monkeypatch):
    monkeypatch.setattr(solving, "solve", lambda *given: Solution(Verdict.UNKNOWN, (), 0))
    found = review(begin("d d d resign"))
    assert [found[name] for name in ("winnable", "lost", "win")] == [None] * 3


def test_a_game_in_play_is_led_back_and_shown_no_card(begin, review, post):
    game = begin([*GOOD, BLUNDER, *AFTER])
    assert post(f"/api/games/{game.code}/review", keep_clean=True).json()["code"] == "clean"
    found = review(game)
    assert (found["winnable"]["undos"], found["win"]) == (len(AFTER) + 1, None)
    assert not Game.objects.get().is_clean
    game = log_actions(game, ["undo"] * found["winnable"]["undos"])
    hint = post(f"/api/games/{game.code}/advice", version=game.version).json()
    assert hint["verdict"] == "winnable"


def test_a_game_given_up_too_soon_takes_one_search(begin, review, searches):
    found = review(begin([*GOOD, "resign"]))
    assert (found["verdict"], found["winnable"]["undos"], len(searches)) == ("winnable", 0, 1)


def test_a_won_game_takes_none(begin, review, searches):
    assert (review(begin(WIN))["verdict"], searches) == ("winnable", [])


def test_a_reviewed_result_stays_clean_but_counts_as_a_look(begin, review):
    review(begin([*GOOD, "resign"]))
    assert (Game.objects.get().is_clean, Look.objects.count()) == (True, 1)


def test_a_stranger_reviews_only_an_ended_game_that_they_have_agreed_to_see(begin, searches):
    game, stranger = begin(GOOD), Client()
    Game.objects.update(is_watchable=True)

    def call(route):
        return stranger.post(f"/api/games/{game.code}/{route}", {}, "application/json").json()

    assert call("review")["code"] == "forbidden"
    assert call("look")["type"] == "state"
    assert call("review")["code"] == "forbidden"
    log_actions(game, "resign")
    call("review")
    assert call("review")["verdict"] == "winnable"
    stranger.cookies.clear()
    assert call("review")["code"] == "forbidden"


def test_a_game_with_no_stock_gets_its_win_too(post, review):
    game = Game.objects.get(code=post("/api/games", variant="freecell", number="1").json()["game"])
    found = review(log_actions(game, "t1-c1 resign"))
    assert played(dealt(FREECELL, 1), ["t1-c1", *found["win"]["moves"]]).status == "won"
