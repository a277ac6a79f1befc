import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.models import Player, Rating
from tests.support.stored import new_player, running_race
from tests.support.visitors import change, log_in, name_of, play, sign_up

pytestmark = pytest.mark.django_db

PLAYERS = "/admin/games/player/"


def hide(admin_client, *players):
    chosen = [player.pk for player in players]
    admin_client.post(PLAYERS, {"action": "hide_names", "_selected_action": chosen})


def rate(player):
    return Rating.objects.create(player=player, variant="penta", mu=1, sigma=1, points=1, races=1)


def test_an_admin_hides_names_one_by_one_or_together(admin_client):
    one, two, three, _ = (new_player(name) for name in ("A", "B", "C", "D"))
    admin_client.post(f"{PLAYERS}{one.pk}/change/", {"name": "A", "is_name_hidden": "on"})
    hide(admin_client, two, three)
    assert Player.objects.get(is_name_hidden=False).name == "D"


def test_a_hidden_name_is_replaced_and_cannot_come_back(ada, admin_client):
    game = play(ada)
    hide(admin_client, game.player)
    board = f"/api/deals/{game.deal.code}/leaderboard"
    assert Client().get(board).json()["entries"][0]["player"].startswith("Player ")
    assert "An admin has hidden your name" in ada.get("/account").text
    assert log_in(Client(), "Ada").status_code == 302
    assert "hidden that name" in change(ada, "name", name="ＡDA").text
    assert ada.post("/api/me", {"name": "ada"}, "application/json").status_code == 409

    change(ada, "name", name="Grace")
    assert Client().get(board).json()["entries"][0]["player"] == "Grace"
    assert change(ada, "name", name="Ada").status_code == 400
    assert name_of(ada) == "Grace"


@pytest.mark.parametrize(
    "escape",
    [
        lambda browser: sign_up(browser, "Polite"),
        lambda browser: log_in(browser, "Ada"),
        lambda browser: browser.post("/account/delete", {"sure": "on"}),
    ],
)
def test_a_guest_cannot_free_a_hidden_name(ada, admin_client, escape):
    guest = play(browser := Client()).player
    hide(admin_client, guest)
    assert sign_up(browser, guest.name).status_code == 400
    assert escape(browser).status_code == 302
    assert change(ada, "name", name=guest.name).status_code == 400


def test_an_admin_frees_a_hidden_name(ada, admin_client):
    hide(admin_client, Player.objects.get())
    change(ada, "name", name="Grace")
    holder = Player.objects.get(name="Ada")
    admin_client.post(f"{PLAYERS}{holder.pk}/change/", {"name": "Ada"})
    admin_client.post(f"{PLAYERS}{holder.pk}/delete/", {"post": "yes"})
    assert change(ada, "name", name="Ada").status_code == 302


def test_removing_a_player_takes_their_login_and_rating(ada, admin_client, admin_user):
    chosen = [rate(Player.objects.get()).player_id, play(admin_client).player_id]
    form = {"action": "delete_selected", "_selected_action": chosen, "post": "yes"}
    admin_client.post(PLAYERS, form)
    assert (User.objects.get(), Player.objects.count()) == (admin_user, 0)


def test_races_and_ratings_are_read_only_and_keep_the_deal_sealed(admin_client):
    host = new_player("Ada")
    race = running_race(host, new_player())
    for row in (race, rate(host)):
        listing = f"/admin/games/{row._meta.model_name}/"
        for path in (listing, f"{listing}{row.pk}/change/"):
            page = admin_client.get(path).text
            assert "Ada" in page
            assert race.deal.seed not in page
            assert race.deal.cards[-8:] not in page
        for view in ("add/", f"{row.pk}/change/", f"{row.pk}/delete/"):
            assert admin_client.post(listing + view, {"post": "yes"}).status_code == 403


@pytest.mark.parametrize(
    "query",
    [
        "games/race/?deal__seed__startswith=1",
        "games/race/?games__deal__cards__endswith=S",
        "games/rating/?player__games__deal__seed__gt=1",
        "games/player/?looks__deal__cards__endswith=S",
        "games/player/?user__password__startswith=p",
        "games/deal/?race__deal__seed__gt=1",
        "auth/user/?player__games__deal__seed__gt=1",
    ],
)
def test_no_filter_reaches_a_secret(admin_client, query):
    assert admin_client.get(f"/admin/{query}").status_code == 400
