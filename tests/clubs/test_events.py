from datetime import time, timedelta
from itertools import pairwise
from random import Random
from zoneinfo import ZoneInfo

import pytest

from games.clubs import events, local_time
from games.models import Tournament
from tests.clubs.helpers import EVENT, new_member, read
from tests.support.clock import utc

LONDON = ZoneInfo("Europe/London")


def times():
    return list(Tournament.objects.order_by("pk").values_list("opens_at", "closes_at"))


def test_an_event_makes_one_tournament_a_week_at_its_time(ada, club, clock):
    for _ in range(2):
        ada.do(f"clubs/{club['code']}/events", **EVENT)
    for moment in (
        "2026-12-25T18:59:59",
        "2026-12-25T19:00",
        "2026-12-25T19:01",
        "2027-01-01T19:00",
    ):
        clock.set(moment)
        events.make_due()
        assert bool(times()) == (moment >= "2026-12-25T19")
    assert times() == [
        (utc("2026-12-25T19:00"), utc("2026-12-25T22:00")),
        (utc("2027-01-01T19:00"), utc("2027-01-01T22:00")),
    ]


def test_after_an_outage_only_the_week_that_is_still_open_is_made(ada, club, clock):
    ada.do(f"clubs/{club['code']}/events", **EVENT)
    clock.set("2027-04-02T18:30")  # 19:30 in summer time.
    events.make_due()
    assert times() == [(utc("2027-04-02T18:00"), utc("2027-04-02T21:00"))]


@pytest.mark.parametrize(
    ("after", "opens"),
    [("2027-03-27T12:00", "2027-03-28T01:30"), ("2027-10-30T12:00", "2027-10-31T00:30")],
)
def test_a_time_that_the_clocks_skip_or_repeat_comes_once(after, opens):
    first = local_time.next_after(utc(after), 6, time(1, 30), LONDON)
    assert first == utc(opens)
    assert local_time.next_after(first, 6, time(1, 30), LONDON) - first > timedelta(days=6)
    assert local_time.hours_later(first, 1, LONDON) > first


def test_in_any_zone_a_year_has_every_week_once_and_week_long_events_meet():
    chance, known = Random(1), sorted(local_time.zone_names().values())
    for zone in map(ZoneInfo, ["Australia/Lord_Howe", *chance.sample(known, 30)]):
        weekday, at = chance.randrange(7), time(chance.randrange(5, 22), 15)
        moments = [utc("2027-01-01T00:00")]
        for _ in range(53):
            moments.append(local_time.next_after(moments[-1], weekday, at, zone))
        for one, following in pairwise(moments[1:]):
            assert (one.astimezone(zone).weekday(), one.astimezone(zone).time()) == (weekday, at)
            assert local_time.hours_later(one, 168, zone) == following


@pytest.mark.parametrize(
    "typed", ["19:00", " 19.00 ", "19:00:00", "7pm", "7:00 PM", "7 p. m.", "19 h", "19 Uhr"]
)
def test_a_time_is_read_as_people_type_it(typed):
    assert local_time.read_time(typed) == time(19)


@pytest.mark.parametrize(
    "typed", ["19h30", "19 h 30", "19.30 Uhr", "19 Uhr 30", "19:30 h.", "19,30"]
)
def test_minutes_are_read_as_each_language_writes_them(typed):
    assert local_time.read_time(typed) == time(19, 30)


@pytest.mark.parametrize(
    "change",
    [{"time": "25:00"}, {"time": "7"}, {"weekday": 7}, {"hours": 169}, {"deals": 0}, {"name": ""}],
)
def test_an_impossible_event_is_refused(ada, club, change):
    assert ada.refusal(f"clubs/{club['code']}/events", **EVENT | change) == (400, "malformed")


def test_a_new_time_zone_moves_the_events_and_a_removed_event_stops(ada, club, clock, monkeypatch):
    path = f"clubs/{club['code']}"
    ada.do(f"{path}/events", **EVENT)
    [event] = ada.do(path, time_zone="America/New York")["events"]
    assert event["next_at"] == utc("2026-12-26T00:00").timestamp()
    monkeypatch.setattr(events, "MOST_EVENTS", 1)
    assert ada.refusal(f"{path}/events", **EVENT | {"weekday": 0}) == (409, "full")
    ada.do(f"{path}/events/remove", event=event["code"])
    clock.set("2026-12-26T00:30")
    events.make_due()
    assert times() == []


def test_the_season_table_adds_up_a_quarter_of_tournaments(ada, club, clock):
    bob, cleo, idle = (new_member(club, name) for name in ("Bob", "Cleo", "Idle"))
    for weekday in (4, 5):
        ada.do(f"clubs/{club['code']}/events", **EVENT | {"weekday": weekday})
    for day, scores in (
        ("2026-12-25", {ada: 3, bob: 2, cleo: 2}),
        ("2026-12-26", {bob: 2, cleo: 1}),
        ("2027-01-01", {cleo: 1}),
    ):
        clock.set(f"{day}T19:00")
        code = read(ada, club)["tournaments"][0]
        idle.join(code)
        for member, score in scores.items():
            member.join(code).score(code, score)
        ada.do(f"tournaments/{code}/close")

    def table(query=""):
        return [tuple(row.values()) for row in read(ada, club, query)["table"]]

    assert table("?season=2026 q4") == [
        (1, "Bob", 4, 1, 2),
        (2, "Ada", 3, 1, 1),
        (3, "Cleo", 3, 0, 2),
    ]
    assert table() == [(1, "Cleo", 1, 1, 1)]
    assert "2027-Q1" in read(ada, club, "?season=winter")["message"]
