"""Races whose players vanish, merge or keep moving, and races that cannot be ended."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from games.accounts import deletion, merging
from games.common.errors import RefusalError
from games.deals import challenges, deals
from games.engine.variants import PENTA
from games.fair_play import access, clean
from games.fair_play.access import Access
from games.models import Player, Race
from games.play import move_log, starting
from games.races import lobby, progress, standings
from games.records import lookups, snapshots
from tests.support.audit import read_audit
from tests.support.stored import log_actions, new_player, proposal, running_race

pytestmark = pytest.mark.django_db


def overdue(race):
    Race.objects.filter(pk=race.pk).update(starts_at=timezone.now() - timedelta(days=1))
    return Race.objects.get(pk=race.pk)


def status_of(race):
    return Race.objects.get(pk=race.pk).status


def finished_race(*players):
    return progress.advance(overdue(running_race(*players)))


def test_a_race_that_cannot_end_does_not_stop_the_others(caplog):
    races = [overdue(running_race(new_player(), new_player())) for _ in range(3)]
    races[1].games.first().events.create(version=1, command_id="a", action="?", at=timezone.now())
    progress.advance_all()
    assert [status_of(race) for race in races] == ["finished", "running", "finished"]
    assert "Cannot advance a race" in caplog.text


def test_a_log_that_refuses_the_end_is_not_tried_for_ever(monkeypatch):
    race, tries = overdue(running_race(new_player(), new_player())), iter(range(50))
    monkeypatch.setattr(move_log, "append", lambda batch: [next(tries) < 0])
    progress.advance_all()
    assert (status_of(race), next(tries)) == ("running", 1)


def test_a_player_who_keeps_moving_cannot_put_off_the_end(monkeypatch):
    """Their move always gets in while their whole log is being replayed."""
    race, load, moves = running_race(new_player(), new_player()), snapshots.load, []

    def load_slowly(record):
        snapshot = load(record)
        moves.append(move_log.append([proposal(snapshot, "d")]))
        return snapshot

    monkeypatch.setattr(snapshots, "load", load_slowly)
    assert progress.advance(overdue(race)).status == "finished"
    assert moves == [[True], [True]]
    assert list(race.games.values_list("status", "moves")) == [("resigned", 1)] * 2


@pytest.mark.parametrize("gone", [1, 2])
@pytest.mark.parametrize("moment", ["countdown", "running"])
def test_a_race_ends_though_its_players_are_deleted(full_pool, gone, moment):
    players = [new_player(), new_player()]
    race = lobby.create(players[0], PENTA, 15, public=False, starts_with=2)
    lobby.join(race, players[1])
    if moment == "running":
        Race.objects.update(starts_at=timezone.now())
        progress.advance_all()
        assert status_of(race) == "running"
    for player in players[:gone]:
        deletion.delete_player(player)
    overdue(race)
    progress.advance_all()
    assert status_of(race) == "finished"
    found = standings.advance_and_read(race)
    assert len(standings.race_view(found, None)["players"]) == 2 - gone
    assert standings.score_lines(found) == [[(0, 0)]] * (2 - gone)
    assert read_audit()["faults"] == []


def test_a_player_deleted_in_mid_request_is_refused():
    race, deal = (
        lobby.create(new_player(), PENTA, 15, public=True),
        deals.get_or_create_numbered(PENTA, 1),
    )
    shown, gone = starting.start_or_resume(new_player(), deal), new_player()
    deletion.delete_player(Player.objects.get(pk=gone.pk))
    for action in (
        lambda: lobby.join(race, gone),
        lambda: lobby.create(gone, PENTA, 15, public=False),
        lambda: lobby.quick_race(gone, PENTA),
        lambda: starting.start_or_resume(gone, deal),
        lambda: clean.give_up(gone.pk, shown.deal),
    ):
        with pytest.raises(RefusalError, match="no longer exists"):
            action()


def test_the_game_that_a_login_takes_out_of_a_race_stays_hidden():
    account, guest, rival = new_player(), new_player(), new_player()
    account.user = User.objects.create(username="account")
    account.save()
    race = running_race(account, guest, rival)
    log_actions(race.games.get(player=account), "d")
    code = log_actions(race.games.get(player=guest), "d d d").code
    merging.merge(guest, account.user)
    spare = lookups.find_game(code)
    assert spare.race is None
    assert {access.to_game(spare, viewer) for viewer in (rival.pk, None)} == {Access.RACE}
    progress.advance(overdue(race))
    assert access.to_game(spare, rival.pk) is Access.ASK


def test_a_racer_cannot_borrow_a_rivals_pace():
    race = running_race(new_player(), new_player())
    stopped, playing = race.games.all()
    challenges.attach(playing, log_actions(stopped, "d d resign"))
    assert lookups.find_game(playing.code).challenge is None


def test_a_rematch_that_everyone_left_opens_again():
    first, second = new_player(), new_player()
    race = finished_race(first, second)
    again = lobby.rematch(race, first)
    lobby.leave(again, first)
    assert standings.advance_and_read(again).racers == []
    assert lobby.rematch(race, second) == again
    assert standings.advance_and_read(again).race.host == second
    lobby.rematch(race, first)
    assert standings.advance_and_read(again).race.starts_at


def test_two_left_waiting_apart_meet_when_one_asks_again():
    first, second = new_player(), new_player()
    older = lobby.quick_race(first, PENTA)
    assert lobby.quick_race(first, PENTA) == older
    lobby.mark_present(older, [first.pk], -timedelta(seconds=1))
    newer = lobby.quick_race(second, PENTA)
    assert newer != older
    lobby.mark_present(older, [first.pk])
    assert lobby.quick_race(first, PENTA) == newer
    assert (older.racers.count(), newer.racers.count()) == (0, 2)


def test_nobody_is_started_against_a_stranger_long_gone(client):
    gone = new_player()
    race = lobby.quick_race(gone, PENTA)
    lobby.mark_present(race, [gone.pk], -timedelta(minutes=2))
    joined = client.post(f"/api/races/{race.code}/join", {}, "application/json").json()
    assert (len(joined["players"]), joined["starts_at"]) == (1, None)
