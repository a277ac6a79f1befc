"""Puzzles in merging, the export, deletion and the clean-up."""

import pytest
from django.test import Client

from games.accounts import deletion
from games.models import Player, PlayerPuzzleRating, PuzzleAttempt, PuzzleRating
from games.operations import clean_up
from tests.puzzles.samples import sample
from tests.support.visitors import log_in, sign_up


@pytest.fixture
def ada(db):
    sign_up(browser := Client(), "Ada")
    return browser


def record_of(browser):
    return browser.get("/api/puzzles").json()["player"]


def test_an_account_with_no_rating_takes_its_guests(ada, client, send, puzzle):
    solved = send(puzzle, puzzle.solution)
    log_in(client, "Ada")
    assert record_of(ada) == solved["player"]
    assert send(puzzle, puzzle.solution, ada)["player"] == solved["player"]


def test_a_solution_that_the_guest_saw_earns_the_account_nothing(ada, client, send, puzzle):
    solved, begun = sample(skip=1), sample(skip=2)
    own = send(solved, solved.solution, ada)["player"]
    send(begun, begun.solution[:1], ada)
    for each in (puzzle, solved, begun):
        send(each)
    log_in(client, "Ada")
    results = [send(each, each.solution, ada)["attempt"] for each in (puzzle, solved, begun)]
    assert results == ["failed", "solved", "failed"]
    assert record_of(ada)["attempts"] == 2
    assert record_of(ada)["rating"] < own["rating"]


def test_the_export_holds_attempts_and_deletion_removes_them(client, send, puzzle):
    solved = send(puzzle, puzzle.solution)
    data = client.get("/account/export").json()
    assert [(each["puzzle"], each["moves"]) for each in data["puzzles"]] == [
        (puzzle.code, list(puzzle.solution))
    ]
    assert data["puzzle_rating"]["points"] == solved["player"]["rating"]
    deletion.delete_player(Player.objects.get())
    assert not PuzzleAttempt.objects.exists()
    assert not PlayerPuzzleRating.objects.exists()
    assert PuzzleRating.objects.get().solved == 1


def test_the_clean_up_keeps_a_guest_who_has_played_only_puzzles(send, puzzle, clock):
    clock.set("2027-01-01T12:00")
    send(puzzle, puzzle.solution)
    Client().post("/api/puzzles/next", {}, "application/json")
    clock.advance(days=31)
    assert clean_up.run().guests == 1
    assert PuzzleAttempt.objects.get().status == "solved"
