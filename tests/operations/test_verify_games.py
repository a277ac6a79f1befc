from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F

from games.models import Deal, Event, Game
from games.operations import verification
from tests.support.lines import losing_line, winning_line
from tests.support.stored import begin, log_actions

pytestmark = pytest.mark.django_db


def test_sound_games_of_every_kind_pass(monkeypatch, capsys):
    monkeypatch.setattr(verification, "BATCH", 2)
    for number, line in (winning_line("penta"), losing_line()):
        log_actions(begin(number=int(number)), line)
    log_actions(begin(), "d d undo redo resign")
    log_actions(begin(), "d", gap=500)
    begin()
    call_command("verify_games")
    assert capsys.readouterr().out == "Games replayed: 5. Mismatches: 0.\n"


@pytest.mark.parametrize(
    ("model", "change", "words"),
    [
        (Game, {"score": 5}, "score is stored as 5, but replays as 0"),
        (Game, {"status": "won"}, "status is stored as won, but replays as playing"),
        (Game, {"moves": 9}, "moves is stored as 9"),
        (Game, {"version": 3}, "version is stored as 3, but replays as 4"),
        (Game, {"version": 5}, "version is stored as 5, but replays as 4"),
        (Game, {"milliseconds": 1}, "milliseconds is stored as 1, but replays as 3000"),
        (Game, {"scored_after": 1}, "scored_after is stored as 1"),
        (Game, {"is_clean": True}, "is_clean is stored as True"),
        (Game, {"moved_at": F("moved_at") + timedelta(microseconds=1)}, "moved_at is stored"),
        (Event, {"version": 7}, "event 2 is missing"),
        (Event, {"action": "t1-w"}, "event 2, 't1-w', is against the rules"),
        (Event, {"action": "t99-f1"}, "against the rules"),
        (Event, {"action": "junk"}, "against the rules"),
        (Event, {"action": "resign"}, "event 3, 'undo', is against the rules"),
        (Deal, {"variant": "poker"}, "its deal cannot be played"),
        (Deal, {"cards": "AS"}, "game "),
    ],
)
def test_each_damage_is_reported_and_the_run_goes_on(model, change, words):
    game = log_actions(begin(), "d d undo d")
    log_actions(begin(number=10), "d")
    row = {Game: game, Deal: game.deal, Event: game.events.get(version=2)}[model]
    model.objects.filter(pk=row.pk).update(**change)
    printed = StringIO()
    with pytest.raises(CommandError, match=r"Games replayed: 2\. Mismatches: 1\."):
        call_command("verify_games", stdout=printed)
    assert printed.getvalue().startswith(f"game {game.code}: ")
    assert words in printed.getvalue()


def test_games_that_move_or_go_during_the_run_are_no_mismatch():
    first, moving, going = (log_actions(begin(), "d") for _ in range(3))
    verdicts = verification.verify_all()
    assert next(verdicts) == (first.code, [])
    log_actions(moving, "d d")
    going.delete()
    assert list(verdicts) == [(moving.code, [])]
