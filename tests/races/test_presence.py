"""Who counts towards a start, who may start, and the ways back into a lobby or a rematch."""

from datetime import timedelta

import pytest

from games.common.errors import RefusalError
from games.engine.variants import PENTA
from games.models import Player, Race
from games.races import lobby, progress
from tests.support.stored import finished_race, log_actions, new_player

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock", "full_pool")]


def now(race):
    return progress.advance(Race.objects.get(pk=race.pk))


def close_page(race, player):
    lobby.mark_present(race, [player.pk], timedelta(seconds=7))


def play_out(race, clock):
    clock.advance(seconds=5)
    for game in now(race).games.all():
        log_actions(game, "resign")
    assert now(race).status == "finished"


def test_a_rematch_waits_for_someone_who_has_just_left():
    first, second = new_player(), new_player()
    race = finished_race({first: [], second: []})
    close_page(again := lobby.rematch(race, first), first)
    lobby.rematch(race, second)
    assert now(again).starts_at is None
    lobby.mark_present(again, [first.pk])
    assert now(again).starts_at


def test_a_quick_race_starts_without_the_stranger_who_left():
    gone, second, third = new_player(), new_player(), new_player()
    close_page(race := lobby.quick_race(gone, PENTA), gone)
    assert lobby.quick_race(second, PENTA) == race
    assert now(race).starts_at is None
    assert lobby.quick_race(third, PENTA) == race
    assert now(race).starts_at
    assert [seat.player for seat in race.racers.order_by("pk")] == [second, third]
    assert now(race).host == second


def test_a_host_cannot_start_against_nobody(clock):
    race = lobby.create(host := new_player(), PENTA, 15, public=False)
    lobby.join(race, new_player())
    clock.advance(minutes=1)
    with pytest.raises(RefusalError, match="others are away"):
        lobby.start(race, host)


def test_a_quick_race_never_waits_for_a_host():
    hosted = lobby.create(host := new_player(), PENTA, 60, public=True)
    quick = lobby.quick_race(new_player(), PENTA)
    assert quick != hosted
    assert lobby.quick_race(host, PENTA) == quick
    assert now(quick).starts_at


def test_the_host_keeps_the_start_button_for_two_minutes_and_their_seat_for_good(clock):
    race = lobby.create(host := new_player(), PENTA, 15, public=False)
    lobby.join(race, friend := new_player())
    close_page(race, host)
    for seconds, expected in ((110, host), (20, friend)):
        clock.advance(seconds=seconds)
        lobby.mark_present(race, [friend.pk])
        assert (now(race).host, race.racers.count()) == (expected, 2)


def test_a_missed_rematch_leads_to_that_race_and_then_to_the_next(clock):
    host, second, late = new_player(), new_player(), new_player()
    race = finished_race({host: [], second: [], late: []})
    missed = lobby.rematch(race, host)
    lobby.rematch(race, second)
    lobby.start(missed, host)
    assert lobby.rematch(race, late) == missed
    assert missed.racers.count() == 2

    play_out(missed, clock)
    third = lobby.rematch(now(missed), host)
    assert lobby.rematch(now(race), late) == third
    assert now(third).starts_at is None, "it must wait for the second player too"
    lobby.rematch(now(missed), second)
    assert now(third).starts_at


def test_a_players_lobbies_are_listed_until_they_leave(client, post, clock):
    private = post("/api/races", variant="penta")
    quick = post("/api/races/quick", variant="penta")
    links = [f'href="/race/{race.json()["code"]}"' for race in (private, quick)]

    def listed():
        return {tuple(link in client.get(path).text for link in links) for path in ("/", "/races")}

    assert listed() == {(True, True)}
    clock.advance(hours=5)
    assert listed() == {(True, False)}
    lobby.leave(Race.objects.get(is_public=False), Player.objects.get())
    assert listed() == {(False, False)}


def test_the_form_for_a_race_may_be_sent_twice(post):
    def make(**options):
        return post("/api/races", variant="penta", **options).json()["code"]

    assert make(reuse=True) == make(reuse=True) != make(reuse=True, minutes=5)
    assert make() != make()
