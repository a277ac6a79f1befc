"""A finished race's standings never change."""

from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.db import connection

from games.accounts import deletion, merging
from games.models import Player, Racer
from games.races import standings
from tests.support.racing import FIRST_POINT
from tests.support.stored import finished_race, new_player, running_race

pytestmark = pytest.mark.django_db


@pytest.fixture
def winner():
    return new_player("Wen")


@pytest.fixture
def loser():
    return Player.objects.create(name="Lou", user=User.objects.create(username="lou"))


@pytest.fixture
def race(winner, loser):
    return finished_race({loser: ["d"], winner: FIRST_POINT})


def rows(race, viewer=None):
    view = standings.race_view(standings.advance_and_read(race), viewer and viewer.pk)
    return view["players"]


def delete_player(winner, loser):
    deletion.delete_player(winner)
    return {"player": "A former player", "avatar": None, "game": None}


def delete_game(winner, loser):
    deletion.delete_game(winner.games.get())
    return {"game": None}


def merge_into_the_loser(winner, loser):
    merging.merge(winner, loser.user)
    return {"player": "A former player", "avatar": None}


def merge_into_another(winner, loser):
    user = User.objects.create(username="ada")
    ada = Player.objects.create(name="Ada", user=user)
    merging.merge(winner, user)
    return {"player": "Ada", "avatar": ada.avatar}


@pytest.mark.parametrize(
    "change", [delete_player, delete_game, merge_into_the_loser, merge_into_another]
)
def test_the_winner_stays_first(client, race, winner, loser, change):
    first, second = rows(race, loser)
    assert (first["rank"], first["score"], second["rank"], second["mine"]) == (1, 1, 2, True)
    changed = change(winner, loser)
    assert rows(race, loser) == [first | changed, second]
    assert not any(row["mine"] for row in rows(race))
    lines = client.get(f"/api/races/{race.code}/chart").json()["lines"]
    assert lines[first["seat"]][-1] == [first["scored_after"], 1]


def test_the_migration_stores_the_results_of_finished_races_only(race):
    running_race(new_player(), new_player())
    stored = list(Racer.objects.order_by("pk").values())
    assert [seat["rank"] for seat in stored] == [2, 1, None, None]
    Racer.objects.update(game=None, status="", rank=None, score=0, scored_after=0)
    migration = import_module("games.migrations.0003_race_results")
    migration.store_results(apps, connection.schema_editor())
    assert list(Racer.objects.order_by("pk").values()) == stored
