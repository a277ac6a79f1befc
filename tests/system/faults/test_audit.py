"""The audit that judges the other tests of faults must itself be able to fail."""

import pytest
from django.contrib.auth.models import User
from django.db.models import F

from games.models import Event, Game, Rating, Tally
from games.races import progress
from tests.support.audit import read_audit
from tests.support.stored import log_actions, new_player, running_race

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda: Event.objects.filter(version=1).delete(), "game"),
        (lambda: Game.objects.update(moves=F("moves") + 1), "game"),
        (lambda: Game.objects.update(milliseconds=1), "game"),
        (lambda: Tally.objects.update(games=2), "tallies"),
        (lambda: Rating.objects.update(races=2), "ratings"),
        (lambda: Rating.objects.update(mu=F("mu") + 1), "ratings"),
    ],
)
def test_damage_is_found(damage, fault):
    players = [new_player(), new_player()]
    for player in players:
        player.user = User.objects.create(username=player.code)
        player.save()
    race = running_race(*players)
    for game in race.games.all():
        log_actions(game, "d d resign")
    progress.advance(race)
    assert read_audit()["faults"] == []
    damage()
    assert {each.split()[0] for each in read_audit()["faults"]} == {fault}
