import pytest

from games.accounts import deletion
from games.friends import search
from games.models import Player
from tests.friends.people import NO_CARD, Person, crowd, people
from tests.support.stored import finished_race, new_player

pytestmark = pytest.mark.django_db


def found(client, typed):
    return [
        each["player"] for each in client.get("/api/players", {"name": typed}).json()["players"]
    ]


@pytest.mark.parametrize("typed", ["Ada Lovelace", "  ADA   lovelace ", "ada", "lace", "lovel ada"])
def test_a_name_is_found_as_people_type_it(client, typed):
    new_player("Ada Lovelace"), new_player("Bob")
    assert found(client, typed) == ["Ada Lovelace"]
    assert "Ada Lovelace" in client.get("/friends", {"name": typed}).text


def test_the_name_itself_comes_first_then_those_that_begin_with_it(client):
    for name in ("Joanna", "Anna", "Ann"):
        new_player(name)
    assert found(client, "ann") == ["Ann", "Anna", "Joanna"]


def test_hidden_names_deleted_players_computers_and_the_searcher_are_not_found():
    me = Person("Sam Me")
    new_player("Sam Shown")
    Player.objects.create(name="Sam Hidden", is_name_hidden=True)
    Player.objects.create(name="Sam Computer", computer=1)
    deletion.close(new_player("Sam Deleted"))
    assert found(me.browser, "sam") == ["Sam Shown"]
    assert found(me.browser, "computer") == []


@pytest.mark.parametrize("typed", ["", "  ", "%", "_", "\\", "a\x00"])
def test_odd_text_finds_nobody(client, typed):
    new_player("Ada")
    assert found(client, typed) == []


def test_text_that_is_too_long_is_refused_and_kept(client):
    assert client.get("/api/players", {"name": "x" * 31}).status_code == 400
    page = client.get("/friends", {"name": "x" * 31}).text
    assert "at most 30 characters" in page
    assert f'value="{"x" * 31}"' in page


def test_an_old_player_on_a_large_site_is_found_by_the_start_of_their_name(client, monkeypatch):
    monkeypatch.setattr(search, "MOST_READ", 25)
    new_player("Ada Lovelace")
    crowd(25)
    assert (found(client, "ada l"), found(client, "lovelace")) == (["Ada Lovelace"], [])
    assert len(found(client, "extra")) == search.MOST_FOUND


def test_a_name_stays_text(client):
    new_player("<b>Ada</b>")
    assert "<b>Ada" not in client.get("/friends", {"name": "<b>Ada"}).text


def test_people_from_challenges_and_races_are_suggested_until_followed_or_blocked():
    me, answerer, challenger, racer, _ = people("Me", "Ada", "Bob", "Cy", "Stranger")
    answerer.answer(me.play()), me.answer(challenger.play(NO_CARD, number="2"))
    finished_race({me.player: ["d"], racer.player: ["d"]})
    assert [each.name for each in search.played_with(me.player)] == ["Ada", "Bob", "Cy"]
    me.follow(answerer), me.block(challenger)
    assert search.played_with(me.player) == [racer.player]
    assert "<bdi>Cy</bdi>" in me.browser.get("/friends").text
