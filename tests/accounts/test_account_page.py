import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.deals import challenges
from games.models import Deal, Event, Game, Look, Player, Racer, Rating, Tally
from games.players import identity
from games.races import lobby, progress
from tests.support.stored import begin, log_actions, new_player, running_race
from tests.support.visitors import NEW_PASSWORD, PASSWORD, change, log_in, name_of, play

pytestmark = pytest.mark.django_db


def test_a_new_name_is_the_one_to_log_in_with_and_stays_text(ada):
    change(ada, "name", name="<b>李雷</b>")
    for path in ("/account", "/account/delete", "/"):
        assert "&lt;b&gt;李雷" in ada.get(path).text
        assert "<b>李雷" not in ada.get(path).text
    assert log_in(Client(), "Ada").status_code == 400
    assert log_in(Client(), "<B>李雷</B>").status_code == 302


def test_a_taken_name_is_refused_and_stays_in_the_field(ada):
    new_player("Bob")
    page = change(ada, "name", name="BOB").text
    assert "Someone already has that name" in page
    assert 'value="BOB"' in page
    assert name_of(ada) == "Ada"


def test_the_address_changes_only_with_the_password(ada):
    assert "not your password" in change(ada, "email", email="e@example.org", password="x").text
    assert User.objects.get().email == "ada@example.org"
    for email in ("new@example.org", ""):
        change(ada, "email", email=email, password=PASSWORD)
        assert User.objects.get().email == email


def test_a_new_password_ends_the_other_sessions(ada, client):
    log_in(client, "Ada")
    assert identity.player_id(client.session) == Player.objects.get().pk
    assert change(ada, "password", password="wrong", new_password=NEW_PASSWORD).status_code == 400
    assert change(ada, "password", password=PASSWORD, new_password="123").status_code == 400
    assert change(ada, "password", password=PASSWORD, new_password=NEW_PASSWORD).status_code == 302
    assert (name_of(ada), identity.player_id(client.session)) == ("Ada", None)
    assert log_in(client, "Ada").status_code == 400
    assert log_in(client, "Ada", NEW_PASSWORD).status_code == 302


@pytest.mark.parametrize("what", ["email", "password", "nonsense"])
def test_a_guest_has_only_a_name_to_change(client, what):
    play(client)
    assert change(client, what, password=PASSWORD, new_password=NEW_PASSWORD).status_code == 200
    assert not User.objects.exists()


def test_the_export_holds_the_players_own_data_and_no_secret(ada, client):
    sealed, numbered = play(ada, "d d undo"), play(ada, "d resign", number="617")
    player, others = sealed.player, play(client)
    race = running_race(player, others.player)
    Rating.objects.create(player=player, variant="penta", mu=25, sigma=8, points=1040, races=1)
    Look.objects.create(player=player, deal=others.deal)

    response = ada.get("/account/export")
    data = response.json()
    assert response["Content-Disposition"].startswith("attachment;")
    assert data["profile"]["account"]["email"] == "ada@example.org"
    logs = [[event["do"] for event in game["log"]] for game in data["games"]]
    assert logs == [["d", "d", "undo"], ["d", "resign"], []]
    assert [game["number"] for game in data["games"]] == [None, numbered.deal.seed, None]
    assert data["races"][0]["code"] == data["games"][2]["race"] == race.code
    assert (data["ratings"][0]["points"], data["looks"][0]["deal"]) == (1040, others.deal.code)
    for secret in (sealed.deal.seed, race.deal.seed, player.user.password, others.code):
        assert secret not in response.text
    assert not re.search(r"\b[A2-9TJQK][CDHS]\b", response.text)


def test_a_guest_exports_and_deletes_too(client):
    game = play(client)
    data = client.get("/account/export").json()
    assert (data["profile"]["account"], data["games"][0]["game"]) == (None, game.code)
    assert "Tick the box" in client.post("/account/delete").text
    assert "are deleted" in client.post("/account/delete", {"sure": "on"}, follow=True).text
    assert (Player.objects.count(), name_of(client)) == (0, None)


def test_deleting_an_account_needs_its_password_and_leaves_nothing(ada, client):
    play(ada)
    log_in(client, "Ada")
    for form in ({"sure": "on"}, {"sure": "on", "password": "wrong"}, {"password": PASSWORD}):
        assert ada.post("/account/delete", form).status_code == 400
    assert Tally.objects.exists()
    ada.post("/account/delete", {"sure": "on", "password": PASSWORD})
    counts = [model.objects.count() for model in (User, Player, Game, Event, Tally, Deal)]
    assert counts == [0, 0, 0, 0, 0, 1]
    assert (name_of(ada), name_of(client)) == (None, None)


def test_others_play_on_after_a_deletion(ada, client):
    sent, own = play(ada, number="9"), play(client)
    leaver, friend = sent.player, own.player
    challenges.attach(answer := begin(friend), sent)
    race, waiting = (
        running_race(leaver, friend),
        lobby.create(leaver, sent.deal.rules, 5, public=True),
    )
    lobby.join(waiting, friend)
    ada.post("/account/delete", {"sure": "on", "password": PASSWORD})

    log_actions(race.games.get(), "d resign")
    assert progress.advance(race).status == "finished"
    assert set(Racer.objects.values_list("player", "race__host")) == {(friend.pk, friend.pk)}
    standings = client.get(f"/api/races/{race.code}").json()["players"]
    assert [(each["player"], each["rank"]) for each in standings] == [(friend.name, 1)]
    assert client.get(f"/api/games/{answer.code}").status_code == 200
    assert client.get(f"/api/deals/{sent.deal.code}/leaderboard").json()["entries"] == []
