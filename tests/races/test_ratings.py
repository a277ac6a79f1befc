from datetime import timedelta
from itertools import permutations

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from hypothesis import example, given
from hypothesis import strategies as st

from games.engine.variants import PENTA
from games.models import Game, Race, Rating
from games.races import lobby, progress, ratings
from tests.support.stored import new_player

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("full_pool")]


def account():
    player = new_player()
    player.user = User.objects.create(username=player.code)
    player.save()
    return player


def raced(scores):
    """Run a race that these players end with these scores. None makes no move."""
    host, *others = scores
    race = lobby.create(host, PENTA, 15, public=False)
    for player in others:
        lobby.join(race, player)
    Race.objects.filter(pk=race.pk).update(starts_at=timezone.now())
    race = progress.advance(Race.objects.get(pk=race.pk))
    for player, score in scores.items():
        result = {"status": "resigned", "score": score or 0, "moves": score is not None}
        Game.objects.filter(race=race, player=player).update(**result)
    return progress.advance(race)


def points():
    return {rating.player: rating.points for rating in Rating.objects.all()}


def test_accounts_that_moved_are_rated_once_in_their_order():
    first, second, third, idle, guest = account(), account(), account(), account(), new_player()
    race = raced({third: 5, first: 30, second: 20, idle: None, guest: 99})
    rated = points()
    assert sorted(rated, key=rated.get, reverse=True) == [first, second, third]
    assert race.racers.get(player=first).rating_change == rated[first] - 1000 > 0
    progress.advance(Race.objects.get(pk=race.pk))
    progress.advance_all()
    assert points() == rated


STRENGTHS = st.tuples(st.floats(0, 50), st.floats(0.5, 25 / 3))
PLACES = st.integers(1, 8)


def gains(strengths, places):
    field = [Rating(mu=mu, sigma=sigma, points=0, races=0) for mu, sigma in strengths]
    return ratings.apply_places(field, places)


@given(STRENGTHS, st.lists(PLACES, min_size=2, max_size=8))
@example((25, 25 / 3), [1, 1, 3, 4])
def test_among_equals_a_better_place_never_gains_less(strength, places):
    gained = gains([strength] * len(places), places)
    for (place, gain), (other_place, other_gain) in permutations(
        zip(places, gained, strict=True), 2
    ):
        assert place > other_place or gain >= other_gain


@given(STRENGTHS, st.lists(st.tuples(STRENGTHS, PLACES), min_size=1, max_size=7))
def test_against_any_field_a_better_place_never_gains_less(own, rivals):
    strengths, places = zip(*rivals, strict=True)
    gained = [gains([own, *strengths], [place, *places])[0] for place in range(10)]
    assert gained == sorted(gained, reverse=True)


def test_beating_a_guest_rates_nobody():
    raced({account(): 30, new_player(): 3})
    assert points() == {}


def test_a_stranger_who_has_gone_loses_their_seat_and_a_friend_does_not():
    for public, seats in ((True, 1), (False, 2)):
        race, gone = lobby.create(new_player(), PENTA, 15, public=public), new_player()
        lobby.join(race, gone)
        lobby.mark_present(race, [gone.pk], -timedelta(minutes=2))
        assert progress.advance(race).racers.count() == seats


def test_the_list_of_races_costs_the_same_queries_however_long(client):
    counts = []
    for _ in range(2):
        for _ in range(4):
            lobby.create(new_player(), PENTA, 15, public=True)
        with CaptureQueriesContext(connection) as queries:
            assert client.get("/races").status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]
