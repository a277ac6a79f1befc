from datetime import date

import pytest
from django.test import Client

from games.daily.own_day import COOKIE
from games.models import Player, PlayerPuzzleRating, PuzzleAttempt
from games.puzzles import collection, ratings


def test_the_next_puzzle_stays_the_same_until_it_is_settled(post, send, puzzle):
    send(puzzle, puzzle.solution[:1])
    assert post("/api/puzzles/next").json()["line"] == list(puzzle.solution[:1])
    send(puzzle)
    (code,) = {post("/api/puzzles/next").json()["puzzle"] for _ in range(5)}
    assert code != puzzle.code
    send(collection.find(code))
    assert post("/api/puzzles/next").json()["puzzle"] not in (code, puzzle.code)


@pytest.mark.parametrize("mu", [23, 31])
def test_the_next_puzzle_is_near_the_players_rating(post, send, puzzle, mu):
    send(puzzle)
    PlayerPuzzleRating.objects.update(mu=mu)
    own = ratings.points(PlayerPuzzleRating.objects.get())
    assert abs(post("/api/puzzles/next").json()["rating"] - own) < 80


def test_todays_puzzle_is_offered_last_and_then_practice_follows(post, send, puzzle, clock):
    clock.set("2027-03-01T12:00")
    daily = collection.of_day(date(2027, 3, 1))
    first, other, *rest = (each for each in collection.by_code().values() if each != daily)
    send(first)
    player = Player.objects.get()
    PuzzleAttempt.objects.bulk_create(
        PuzzleAttempt(player=player, puzzle=each.code, status="failed") for each in rest
    )
    for expected in (other, daily):
        assert post("/api/puzzles/next").json()["puzzle"] == expected.code
        send(expected)
    assert post("/api/puzzles/next").json()["attempt"] == "failed"


def test_everyone_gets_the_puzzle_of_their_own_date_and_no_page_stores_anything(db, clock):
    clock.set("2027-03-01T23:00")
    first, second = (collection.of_day(date(2027, 3, day)) for day in (1, 2))
    london, tokyo = Client(), Client()
    tokyo.cookies[COOKIE] = "540"
    for path in ("/", "/puzzles"):
        assert first.get_absolute_url() in london.get(path).text
        assert second.get_absolute_url() in tokyo.get(path).text
    assert "Puzzle of the day" in london.get(first.get_absolute_url()).text
    assert london.get("/api/puzzles").json()["daily"] == first.code
    assert not Player.objects.exists()


def test_an_attempt_at_a_puzzle_that_is_no_longer_shipped_is_passed_over(post, client):
    gone = post("/api/puzzles/next").json()["puzzle"]
    PuzzleAttempt.objects.filter(puzzle=gone).update(puzzle="gone", moves="w-t1")
    assert client.get("/puzzles").status_code == 200
    assert post("/api/puzzles/next").json()["attempt"] == "open"
