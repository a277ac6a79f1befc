"""Hints over HTTP, with the solver in this process."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.common.rate_limits import HourlyLimit
from games.engine import moves
from games.engine.variants import PENTA, VARIANTS
from games.hints.service import HintRequest, _towards_a_new_card
from games.models import Deal, Finding, Game, Race
from games.records import snapshots
from games.solver.solution import Solution, Verdict
from games.workers import solving
from tests.hints.blunder import NUMBER, WIN, thrown_away, until_lost
from tests.support.lines import ONE_OF_EACH_KIND
from tests.support.stored import log_actions, proposal
from tests.support.tables import table


@pytest.fixture
def begin(post):
    def start(line=(), **body):
        state = post("/api/games", variant="penta", **(body or {"number": NUMBER})).json()
        return log_actions(Game.objects.get(code=state["game"]), line)

    return start


@pytest.fixture
def ask(post):
    def asked(game, **body):
        game.refresh_from_db()
        return post(f"/api/games/{game.code}/advice", **{"version": game.version, **body}).json()

    return asked


def follow_hints(game):
    """Returns the last snapshot and each hint. Fails on a loop."""
    snapshot, hints, seen = snapshots.load(game), [], set()
    while snapshot.game.status == "playing":
        assert snapshot.game.position not in seen
        seen.add(snapshot.game.position)
        request = HintRequest(snapshot)
        assert request.advance()
        hints.append(request.reveal())
        snapshot = proposal(snapshot, hints[-1].move)
    return snapshot, hints


@pytest.mark.sqlite_only
@pytest.mark.parametrize("variant", ONE_OF_EACH_KIND)
def test_hints_win_a_winnable_deal_without_a_search(post, full_pool, variant, request):
    state = post("/api/games", variant=variant, winnable=True).json()
    assert (state["winnable"], state["number"], bool(state["difficulty"])) == (True, None, True)
    searches = request.getfixturevalue("searches")
    end, hints = follow_hints(Game.objects.get())
    assert (end.game.status, searches) == ("won", [])
    assert [hint.moves_left for hint in hints] == list(range(len(hints), 0, -1))
    assert {hint.verdict for hint in hints} == {"winnable"}
    assert ("d" in {hint.move for hint in hints}) == bool(VARIANTS[variant].stock_count)


def test_hints_win_from_the_middle_of_a_game_after_one_search(begin, searches):
    end, _ = follow_hints(begin(WIN[:-40]))
    assert (end.game.status, len(searches)) == ("won", 1)


def test_a_lost_cause_is_called_so_and_hints_still_reach_the_promised_score(begin, searches):
    good, blunder, _ = thrown_away()
    end, hints = follow_hints(begin([*good, blunder]))
    assert {hint.verdict for hint in hints} == {"unwinnable"}
    assert end.game.status == "lost"
    assert end.game.position.score >= hints[0].score


def test_the_best_line_is_offered_as_unknown_and_searched_again_from_its_end(
    begin, ask, monkeypatch
):
    """A solver that only ever sees as far as the next point."""

    def short_sighted(position, seconds, guide=None):
        here, made = snapshots.load(game).game.move_count, []
        while not made or "-f" not in made[-1]:
            made.append(WIN[here + len(made)])
        starts.append(here)
        return Solution(Verdict.UNKNOWN, tuple(made), 1)

    monkeypatch.setattr(solving, "solve", short_sighted)
    game, starts = begin(), []
    for move in WIN[:40]:
        hint = ask(game)
        assert (hint["verdict"], hint["move"]) == ("unknown", move)
        log_actions(game, [move])
    assert starts == [0, *(n + 1 for n, move in enumerate(WIN[:39]) if "-f" in move)]


def test_a_search_off_a_known_line_is_guided_by_it(begin, ask, searches, monkeypatch):
    good, blunder, _ = thrown_away()
    game = begin(good)
    assert ask(game)["verdict"] == "winnable"
    guides, solve = [], solving.solve
    monkeypatch.setattr(solving, "solve", lambda *given: guides.append(given[2]) or solve(*given))
    assert ask(log_actions(game, [blunder]), ask="verdict") == {
        "version": len(good) + 1,
        "verdict": "unwinnable",
    }
    position, line = guides[0]
    for move in line:
        position = moves.make(position, moves.check(position, move))
    assert position.score == PENTA.card_count


def test_one_players_search_serves_another(begin, ask, searches):
    first = ask(begin(WIN[:-20]))
    friend = Client()
    body = {"variant": "penta", "number": NUMBER}
    code = friend.post("/api/games", body, content_type="application/json").json()["game"]
    end, hints = follow_hints(log_actions(Game.objects.get(code=code), WIN[:-20]))
    assert (end.game.status, hints[0].move, len(searches)) == ("won", first["move"], 1)


def test_help_ends_a_clean_run_and_the_next_game_is_not_clean_either(begin, ask, post):
    game = begin(winnable=True)
    assert ask(game, keep_clean=True)["code"] == "clean"
    assert Game.objects.get().is_clean
    assert set(ask(game)) == {"version", "verdict", "move", "score", "moves_left"}
    assert not Game.objects.get().is_clean
    assert ask(game, keep_clean=True)["verdict"] == "winnable"
    log_actions(game, "resign")
    assert post("/api/games", deal=game.deal.code).json()["clean"] is False


def test_a_closed_daily_gets_help_at_once(begin, ask):
    game = begin(daily=True)
    assert ask(game)["code"] == "forbidden"
    Deal.objects.update(day=game.deal.day - timedelta(days=2))
    assert ask(game)["verdict"] == "winnable"


def test_no_help_on_the_cards_of_a_running_race_even_outside_it(begin, ask, post):
    game = begin(winnable=True)
    Race.objects.create(
        variant="penta", minutes=5, status="running", deal=game.deal, starts_at=timezone.now()
    )
    assert ask(game)["code"] == "forbidden"
    log_actions(game, "d resign")
    assert post(f"/api/games/{game.code}/review").json()["code"] == "forbidden"
    Race.objects.update(status="finished")
    assert "done" in post(f"/api/games/{game.code}/review").json()


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"version": 7}, "stale"),
        ({"version": "0"}, "malformed"),
        ({"ask": "everything"}, "malformed"),
        ({"ask": []}, "malformed"),
        ({"keep_clean": "yes"}, "malformed"),
    ],
)
def test_a_refusal_changes_nothing(begin, ask, body, code):
    assert ask(begin(), **body)["code"] == code
    assert (Game.objects.get().is_clean, Finding.objects.count()) == (True, 0)


def test_no_advice_on_an_ended_game_or_a_strangers(begin, ask, client):
    good, blunder, _ = thrown_away()
    assert ask(begin(until_lost([*good, blunder])))["code"] == "finished"
    game = begin()
    client.cookies.clear()
    assert ask(game)["code"] == "forbidden"


def test_new_searches_are_limited_and_known_answers_are_not(begin, ask, searches, monkeypatch):
    monkeypatch.setattr("games.hints.searches.SEARCHES", HourlyLimit("searches", 1))
    good, blunder, _ = thrown_away()
    game = begin(good)
    assert [ask(game)["verdict"] for _ in range(3)] == ["winnable"] * 3
    assert ask(log_actions(game, [blunder]))["code"] == "rate_limited"
    assert len(searches) == 1


@pytest.mark.parametrize(
    ("variant", "piles", "move"),
    [
        ("yukon", {"t1": "2C 7H", "t2": "#AS 7D", "t3": "8S"}, "t2-t3"),
        ("spider-2", {"t1": "9C " * 10, "t2": "5H", "stock": "AC"}, "t1-t3"),
        ("scorpion", {"t1": "9C", "stock": "AC"}, "d"),
        ("yukon", {"t1": "2C 7H", "t3": "8S"}, None),
    ],
)
def test_with_no_line_that_scores_a_hint_heads_for_a_new_card(variant, piles, move):
    assert _towards_a_new_card(table(VARIANTS[variant], **piles)) == move
