import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.common.errors import RefusalError
from games.live import commands
from games.live.commands import Command
from games.models import Entrant, Event, Game, Tournament
from games.records import snapshots
from games.tournaments import progress
from tests.support.stored import log_actions
from tests.tournaments.helpers import Visitor, line_to


def refusal_of(game, action):
    snapshot = snapshots.load(snapshots.records().get(pk=game.pk))
    with pytest.raises(RefusalError) as refused:
        commands.apply(snapshot, Command("c", snapshot.version, action))
    return refused.value.message


def test_everyone_gets_the_same_deals_once_each_and_in_order(ada, code):
    bob = Visitor().join(code)
    first = ada.play(code, "d")
    assert ada.play(code) == first
    log_actions(first, "resign")
    second = ada.play(code, "resign")
    assert ada.refusal(f"tournaments/{code}/play") == (409, "finished")
    assert [game.deal for game in bob.score(code, 1, 1)] == [first.deal, second.deal]
    assert first.deal != second.deal
    assert ada.get(f"/api/games/{second.code}").json()["tournament"] == {
        "code": code,
        "name": "Friday night",
        "deal": 2,
        "deals": 2,
        "closes_at": ada.read(code)["closes_at"],
    }


def test_only_an_entrant_is_dealt_a_game(code):
    assert Visitor().refusal(f"tournaments/{code}/play") == (403, "forbidden")


def test_the_rules_of_a_race_hold(ada, code, clock):
    game = ada.play(code, "d")
    assert refusal_of(game, "undo") == "A draw cannot be undone in a tournament"
    assert "no help" in refusal_of(game, "hint")
    assert ada.do(f"tournaments/{code}/play")["undo"] == []
    clock.set("2026-12-25T15:00")
    assert refusal_of(game, "d") == "Time is up"


def test_the_standings_are_live_and_fewer_moves_break_a_tie(ada, code):
    bob, cleo, dan, eve = (Visitor().join(code, name) for name in ("Bob", "Cleo", "Dan", "Eve"))
    ada.play(code, [*line_to(2), "d", "resign"])
    cleo.score(code, 2)
    bob.score(code, 2)
    eve.play(code, "d")
    assert dan.table(code, "rank", "player", "total", "playing") == [
        (1, "Bob", 2, False),
        (1, "Cleo", 2, False),
        (3, "Ada", 2, False),
        (4, "Eve", 0, True),
        (5, "Dan", 0, False),
    ]
    ada.play(code, line_to(3))
    assert dan.table(code)[0] == (1, "Ada", 5, [2, 3])


def test_at_the_close_games_count_as_they_stand_and_nothing_changes_afterwards(ada, code, clock):
    bob = Visitor().join(code, "Bob")
    ada.score(code, 2)
    open_game = bob.play(code, line_to(3))
    clock.set("2026-12-25T14:59:59")
    assert ada.read(code)["status"] == "open"
    clock.set("2026-12-25T15:00")
    for _ in range(2):
        progress.advance_all()
    final = [(1, "Bob", 3, [3, 0]), (2, "Ada", 2, [2, 0])]
    assert Tournament.objects.get(code=code).status == "finished"
    assert ada.table(code) == final
    ended = Game.objects.get(pk=open_game.pk)
    assert (ended.status, ended.milliseconds) == ("resigned", open_game.milliseconds)
    assert Event.objects.filter(game=ended, action="resign").count() == 1
    assert ada.refusal(f"tournaments/{code}/play") == (409, "finished")
    assert [item["url"] for item in bob.get("/api/inbox").json()["items"]] == [
        f"/tournament/{code}"
    ]

    again = Game.objects.get(code=ada.do("games", deal=ended.deal.code)["game"])
    log_actions(again, line_to(9))
    ended.delete()
    assert ada.table(code) == final


def test_a_large_tournament_ends_its_games_in_steps_and_finishes_only_then(ada, code, monkeypatch):
    monkeypatch.setattr(progress, "GAMES_A_STEP", 2)
    for _ in range(5):
        Visitor().join(code).play(code, "d")
    assert ada.do(f"tournaments/{code}/close")["status"] == "open"
    assert Game.objects.filter(status="playing").count() == 3
    assert not Entrant.objects.filter(rank__isnull=False).exists()
    assert [ada.read(code)["status"] for _ in range(2)] == ["open", "finished"]


def test_reading_the_standings_takes_the_same_queries_for_any_field(ada, code):
    def queries():
        with CaptureQueriesContext(connection) as made:
            ada.read(code)
        return len(made)

    ada.score(code, 1)
    alone = queries()
    for _ in range(5):
        Visitor().join(code).score(code, 1, 1)
    assert queries() == alone


def test_a_page_holds_the_viewers_own_row_wherever_it_lies(ada, code, monkeypatch):
    monkeypatch.setattr("games.tournaments.summaries.ROWS_A_PAGE", 2)
    for score in (3, 2, 1):
        Visitor().join(code).score(code, score)
    pages = [ada.get(f"/tournament/{code}?page={n}").context["setup"] for n in (1, 2)]
    assert [[row["rank"] for row in page["standings"]] for page in pages] == [[1, 2, 4], [3, 4]]
