import pytest
from django.contrib.auth.models import User

from games.deals import deals
from games.engine.variants import PENTA
from games.models import Deal, Event, Game, Player, Racer, Tally
from games.play import starting
from games.races import lobby
from tests.support.stored import begin, finished_race, log_actions, new_player


@pytest.fixture
def game(db):
    return log_actions(begin(new_player("Ada")), "d d resign")


def address(row, view):
    return f"/admin/games/{row._meta.model_name}/{row.pk}/{view}/"


def test_the_admin_needs_a_login(client, game):
    assert client.get("/admin/games/game/").url.startswith("/admin/login/")


def test_every_row_can_be_found_and_opened(admin_client, game):
    searches = {
        game: "Ada",
        game.player: "ada",
        game.deal: game.deal.code,
        game.events.first(): game.code,
    }
    for row, words in searches.items():
        listing = admin_client.get(f"/admin/games/{row._meta.model_name}/", {"q": words})
        assert address(row, "change") in listing.text
        assert str(row) in admin_client.get(address(row, "change")).text


def test_a_game_links_to_its_own_log(admin_client, game):
    log_actions(begin(), "d")
    link = f"/admin/games/event/?game={game.pk}"
    assert link in admin_client.get(address(game, "change")).text
    assert admin_client.get(link).context["cl"].result_count == 3


def test_deals_games_and_events_are_read_only(admin_client, game):
    for row in (game, game.deal, game.events.first()):
        assert admin_client.post(address(row, "change"), {"score": 99}).status_code == 403
        assert admin_client.get(f"/admin/games/{row._meta.model_name}/add/").status_code == 403
    assert admin_client.post(address(row, "delete"), {"post": "yes"}).status_code == 403


def test_a_player_can_be_renamed_but_not_to_a_taken_name(admin_client, game):
    new_player("Bob")
    change = address(game.player, "change")
    assert "Someone already has that name" in admin_client.post(change, {"name": "BOB"}).text
    admin_client.post(change, {"name": "Eve"})
    assert Player.objects.get(pk=game.player_id).name == "Eve"


def test_removing_a_player_takes_their_games_and_leaves_the_deal(admin_client, game):
    admin_client.post(address(game.player, "delete"), {"post": "yes"})
    assert [model.objects.count() for model in (Player, Game, Event, Deal)] == [0, 0, 0, 1]


def test_a_game_removed_in_the_admin_leaves_the_leaderboards(admin_client):
    player = new_player()
    games = [starting.start_or_resume(player, deals.new_sealed_deal(PENTA)) for _ in range(3)]
    for game in games:
        log_actions(game, "d resign")
    admin_client.post(f"/admin/games/game/{games[0].pk}/delete/", {"post": "yes"})
    assert Tally.objects.get(period="all").games == 2
    bulk = {"action": "delete_selected", "_selected_action": [games[1].pk], "post": "yes"}
    admin_client.post("/admin/games/game/", bulk)
    assert Tally.objects.get(period="all").games == 1


def test_removing_a_user_is_the_same_as_deleting_their_account(admin_client):
    player = Player.objects.create(name="Ada", user=User.objects.create(username="ada"))
    finished_race({player: ["d"], new_player(): []})
    waiting = lobby.create(player, PENTA, 15, public=False)
    path = f"/admin/auth/user/{player.user_id}/delete/"
    assert "Games: 1" in admin_client.get(path).text
    assert admin_client.post(path, {"post": "yes"}).status_code == 302
    assert not User.objects.filter(username="ada").exists()
    assert (Player.objects.count(), waiting.racers.count(), Racer.objects.count()) == (1, 0, 2)
