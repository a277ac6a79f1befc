from datetime import date, timedelta

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db.models import F
from django.utils import timezone

from games.deals import deals
from games.engine.variants import PENTA
from games.models import Deal, Finding, Game, Look, Player, Race, Racer
from games.operations import clean_up
from games.operations.clean_up import Counts
from games.races import lobby
from tests.support.stored import begin, log_actions, new_player

pytestmark = pytest.mark.django_db


def let_pass(days):
    for model in (Deal, Finding, Game, Player, Race):
        model.objects.update(created_at=F("created_at") - timedelta(days))
    Racer.objects.update(present_until=F("present_until") - timedelta(days))


def new_lobby():
    return lobby.create(new_player(), PENTA, 15, public=False)


def test_only_guests_who_never_moved_go(monkeypatch):
    monkeypatch.setattr(clean_up, "BATCH", 2)
    new_player("No game")
    begin(new_player("Only looked at the table"))
    log_actions(begin(new_player("Resigned at once")), "resign")
    log_actions(begin(new_player("Moved")), "d")
    log_actions(begin(new_player("Moved and took it back")), "d undo")
    Player.objects.create(name="Account", user=User.objects.create(username="account"))
    Player.objects.create(name="Placeholder", is_name_hidden=True)
    Look.objects.create(player=new_player("Watched"), deal=Deal.objects.get())
    lobby.create(new_player("Seated"), PENTA, 15, public=False)
    returning = new_player("Came back")
    let_pass(31)
    begin(returning)
    new_player("New")
    before = set(Player.objects.values_list("name", flat=True))

    assert clean_up.run().guests == 3
    gone = before - set(Player.objects.values_list("name", flat=True))
    assert gone == {"No game", "Only looked at the table", "Resigned at once"}


def test_a_guest_who_moves_after_being_picked_stays(monkeypatch):
    game = begin()
    let_pass(31)
    remove = clean_up._remove_batch
    monkeypatch.setattr(clean_up, "_remove_batch", lambda *a: log_actions(game, "d") and remove(*a))
    assert clean_up.run().guests == 0
    assert Game.objects.get().version == 1


def test_only_lobbies_that_nobody_comes_to_go():
    left, _abandoned, visited, finished = (new_lobby() for _ in range(4))
    lobby.leave(left, left.host)
    Race.objects.filter(pk=finished.pk).update(status="finished", starts_at=timezone.now())
    let_pass(31)
    lobby.mark_present(visited, [visited.host_id])
    fresh = new_lobby()
    lobby.leave(fresh, fresh.host)
    assert clean_up.run().lobbies == 2
    assert set(Race.objects.all()) == {visited, finished, fresh}


def test_a_deal_stays_while_anything_may_lead_to_it():
    _orphan, daily, seen, raced = (deals.new_sealed_deal(PENTA) for _ in range(4))
    Deal.objects.filter(pk=daily.pk).update(day=date(2020, 1, 1))
    Look.objects.create(player=new_player(), deal=seen)
    Race.objects.create(variant="penta", minutes=1, deal=raced, status="finished")
    played = log_actions(begin(), "d").deal
    let_pass(399)
    assert clean_up.run().deals == 0
    let_pass(2)
    assert clean_up.run().deals == 1
    assert set(Deal.objects.all()) == {daily, seen, raced, played}


def test_a_dry_run_counts_what_a_real_one_removes(capsys):
    game = begin()
    new_lobby()
    deals.new_sealed_deal(PENTA)
    for asker in (game.player, None):
        Finding.objects.create(deal=game.deal, player=asker)
    for key, days in (("expired", -1), ("current", 1)):
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days))
    let_pass(401)
    call_command("clean_up", "--dry-run")
    call_command("clean_up")
    counts = Counts(guests=1, lobbies=1, deals=1, sessions=1, searches=1)
    assert capsys.readouterr().out == f"Would remove {counts}\nRemoved {counts}\n"
    assert Session.objects.get().session_key == "current"
    assert Finding.objects.get().player is None


def test_the_days_can_be_chosen():
    new_player()
    let_pass(3)
    with pytest.raises(CommandError, match="--days must be from 1"):
        call_command("clean_up", "--days=0")
    call_command("clean_up")
    assert Player.objects.exists()
    call_command("clean_up", "--days=2")
    assert not Player.objects.exists()
