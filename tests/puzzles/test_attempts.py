import pytest
from django.test import Client

from benchmarks.puzzles.proofs import is_won
from games.engine import moves
from games.models import Game, Player, PuzzleAttempt, PuzzleRating, Tally
from games.puzzles import collection
from games.puzzles.obvious import obvious_moves
from games.puzzles.routine import routine_win
from games.solver.lines import replay
from tests.puzzles.samples import key_moves, sample, until_stuck


def test_a_visitor_solves_one_move_by_move_and_gains_what_the_puzzle_loses(send, puzzle):
    line = key_moves(puzzle)
    *before, last = (send(puzzle, line[: made + 1]) for made in range(len(line)))
    assert {(each["attempt"], len(each["finish"])) for each in before} == {("open", 0)}
    assert last["attempt"] == "solved"
    assert is_won(replay(puzzle.start, line + last["finish"])[-1])
    assert last["player"]["rating"] == 1000 + last["rating_change"] > 1000
    assert last["rating"] < before[0]["rating"] == puzzle.first_rating
    assert not Game.objects.exists()
    assert not Tally.objects.exists()


def test_a_win_that_is_not_the_stored_one_counts(send):
    def other_lines(puzzle):
        line = key_moves(puzzle)
        position = replay(puzzle.start, line[:-1])[-1]
        for move in set(moves.legal_moves(position)) - {line[-1]}:
            if routine_win(moves.make(position, move)):
                yield puzzle, [*line[:-1], move]

    found = next(each for puzzle in collection.by_code().values() for each in other_lines(puzzle))
    assert send(*found)["attempt"] == "solved"


def test_getting_stuck_fails_and_a_later_win_is_only_practice(send, puzzle):
    stuck = send(puzzle, until_stuck(puzzle))
    assert (stuck["status"], stuck["attempt"]) == ("lost", "failed")
    assert stuck["player"]["rating"] < 1000
    assert stuck["rating"] > puzzle.first_rating
    again = send(puzzle, puzzle.solution)
    assert (again["status"], again["attempt"]) == ("won", "failed")
    assert (again["player"], again["rating"]) == (stuck["player"], stuck["rating"])


def test_a_result_is_rated_once_however_often_it_is_sent(send, puzzle):
    first = send(puzzle, puzzle.solution)
    assert send(puzzle, puzzle.solution) == first
    assert (send(puzzle)["attempt"], send(puzzle)["player"]) == ("solved", first["player"])
    assert PuzzleRating.objects.get().attempts == first["player"]["attempts"] == 1


def test_a_move_cannot_be_taken_back_and_a_reload_resumes(send, client):
    puzzle = next(each for each in collection.by_code().values() if len(until_stuck(each)) > 1)
    mistake = obvious_moves(puzzle.start)[:1]
    assert send(puzzle, mistake)["attempt"] == "open"
    assert send(puzzle, puzzle.solution)["code"] == "stale"
    send(puzzle, [])
    assert client.get(f"/api/puzzles/{puzzle.code}").json()["line"] == mistake


def test_a_move_in_another_new_puzzle_fails_the_one_that_was_left(send, client, puzzle):
    other, practised = sample(skip=1), sample(skip=2)
    send(practised)
    send(puzzle, puzzle.solution[:1])
    send(practised, practised.solution)
    assert "Go back to it" in client.get(other.get_absolute_url()).text
    assert PuzzleAttempt.objects.get(puzzle=puzzle.code).status == "open"
    assert send(other, other.solution[:1])["player"]["attempts"] == 2
    assert send(puzzle, puzzle.solution)["attempt"] == "failed"


def test_the_solution_leaves_the_server_only_for_a_settled_attempt(send, client, puzzle):
    path, line = f"/api/puzzles/{puzzle.code}", key_moves(puzzle)
    assert client.get(f"{path}/solution").status_code == 403
    send(puzzle, line[:1])
    assert client.get(f"{path}/solution").status_code == 403
    assert send(puzzle)["attempt"] == "failed"
    shown = client.get(f"{path}/solution").json()
    assert shown["moves"][: shown["routine_after"]] == line
    assert shown["obvious"] == obvious_moves(puzzle.start)
    assert Client().get(f"{path}/solution").status_code == 403


def test_nothing_about_an_open_attempt_depends_on_the_solution(send, client, puzzle, monkeypatch):
    def answers():
        page = client.get(puzzle.get_absolute_url()).text
        return page, client.get(f"/api/puzzles/{puzzle.code}").json(), send(puzzle, first)

    first = puzzle.solution[:1]
    send(puzzle, first)
    before = answers()
    monkeypatch.setitem(collection.by_code(), puzzle.code, puzzle._replace(solution=("w-t1",)))
    assert answers() == before


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        ("w-t1", "malformed"),
        ([7], "malformed"),
        (["<b>"], "malformed"),
        (["undo"], "malformed"),
        (["d"], "illegal"),
        (["t1-t1"], "illegal"),
        (["w-t99"], "illegal"),
        (["w-t1"] * 401, "illegal"),
    ],
)
def test_bad_moves_are_refused_and_store_nothing(send, puzzle, sent, code):
    assert send(puzzle, sent)["code"] == code
    assert not Player.objects.exists()


def test_an_unknown_puzzle_is_not_found(client, db):
    assert client.get("/puzzles/nothing").status_code == 404
    assert client.get("/api/puzzles/nothing").json()["code"] == "not_found"
