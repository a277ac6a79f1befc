import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.test import Client

from games.models import Game, Player
from games.players import identity
from games.rankings import tallies
from tests.support.visitors import PASSWORD, change, copy_of, log_in, name_of, play, sign_up

pytestmark = pytest.mark.django_db


def test_signing_up_keeps_the_guest_and_their_games(client):
    game = play(client)
    assert f'value="{game.player.name}"' in client.get("/signup").text
    assert sign_up(client, game.player.name).url == "/account"
    player = Player.objects.get()
    assert (player, player.games.get()) == (game.player, game)
    assert player.name not in player.user.username
    assert play(client).player == player


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"name": "ＡＤＡ"}, "Someone already has that name"),
        ({"name": "x" * 31}, "at most 30 characters"),
        ({"name": "a\0b"}, "Null characters"),
        ({"name": ""}, "required"),
        ({"password": "short"}, "too short"),
        ({"password": "password123"}, "too common"),
        ({"name": "Grace Hopper", "password": "gracehopper"}, "too similar"),
        ({"email": "bob@"}, "valid email"),
    ],
)
def test_a_refused_sign_up_says_why_and_changes_nothing(ada, client, fields, reason):
    guest = play(client).player
    response = sign_up(client, **{"name": "Bob", "email": "bob@example.org", **fields})
    assert response.status_code == 400
    assert reason in response.text
    assert 'value="bob@' in response.text
    assert (name_of(client), User.objects.count()) == (guest.name, 1)


@pytest.mark.parametrize("typed", ["Ada", " aDA ", "Ａｄａ", "A\u200dda", "ADA@example.org"])
def test_logging_in_takes_any_form_of_the_name_or_the_address(ada, client, typed):
    assert log_in(client, typed).status_code == 302
    assert name_of(client) == "Ada"


def test_the_password_decides_between_accounts_that_answer_to_one_text(ada):
    sign_up(Client(), "Eve", "another long phrase", email="ada@example.org")
    sign_up(Client(), "ada@example.org", "a third long phrase")
    for password, name in [
        (PASSWORD, "Ada"),
        ("another long phrase", "Eve"),
        ("a third long phrase", "ada@example.org"),
    ]:
        log_in(browser := Client(), "ada@example.org", password)
        assert name_of(browser) == name


@pytest.mark.parametrize("typed", ["Ada", "Nobody", "nobody@example.org", "\u200d"])
def test_a_failed_login_has_one_answer_and_keeps_the_guest(ada, client, typed):
    guest = play(client).player
    response = log_in(client, typed, "not the password")
    assert response.status_code == 400
    assert "do not match an account" in response.text
    assert name_of(client) == guest.name


def test_an_inactive_account_is_shut_out(ada, client):
    User.objects.update(is_active=False)
    assert log_in(client, "Ada").status_code == 400
    assert name_of(ada) is None
    assert play(ada).player.user is None


def test_logging_in_merges_the_guest(ada, client):
    games = {play(ada), play(client)}
    log_in(client, "Ada")
    assert set(Player.objects.get().games.all()) == games


def test_a_merge_that_fails_leaves_the_guest_as_they_were(ada, client, monkeypatch):
    def fail(player):
        raise OperationalError("disk full")

    game = play(client)
    monkeypatch.setattr(tallies, "refresh_player", fail)
    assert log_in(client, "Ada").status_code == 503
    assert name_of(client) == game.player.name == Game.objects.get().player.name


@pytest.mark.parametrize("enter", [lambda b: sign_up(b, "Bob"), lambda b: log_in(b, "Ada")])
def test_the_old_guest_cookie_does_not_lead_into_the_account(ada, client, enter):
    game = play(client, "d")
    old, old_session = copy_of(client), dict(client.session)
    assert enter(client).status_code == 302
    assert client.get(f"/api/games/{game.code}").status_code == 200
    assert old.get(f"/api/games/{game.code}").status_code == 403
    assert identity.player_id(old_session) is None


@pytest.mark.parametrize(
    ("target", "reached"),
    [
        ("/rules/penta?x=1", "/rules/penta?x=1"),
        *(
            (target, "/account")
            for target in [
                "https://evil.example/",
                "//evil.example",
                "/\\evil.example",
                "/\t/evil.example",
                "javascript:alert(1)",
                "logout",
            ]
        ),
    ],
)
def test_next_leads_only_to_this_site(ada, target, reached):
    assert log_in(Client(), "Ada", next=target).url == reached
    assert sign_up(Client(), "Bob", next=target).url == reached
    assert ada.get("/login", {"next": target}).url == reached


def test_the_masthead_leads_back_to_the_page_it_is_on(client):
    assert 'href="/login?next=/rules/penta"' in client.get("/rules/penta").text
    assert 'href="/login"' in client.get("/signup").text
    assert 'href="/account"' in client.get("/nowhere").text


def test_only_a_post_logs_out_and_the_cookie_dies(ada):
    ada.get("/logout")
    assert name_of(ada) == "Ada"
    old = copy_of(ada)
    ada.post("/logout")
    assert (name_of(ada), name_of(old)) == (None, None)


def test_a_guest_cannot_be_logged_out(client):
    guest = play(client).player
    client.post("/logout")
    assert name_of(client) == guest.name


def test_every_form_needs_the_csrf_token():
    strict = Client(enforce_csrf_checks=True)
    for path in ("/signup", "/login", "/logout", "/account", "/account/delete", "/account/reset"):
        assert strict.post(path).status_code == 403, path


def test_fetching_the_pages_creates_nothing(client):
    paths = "/signup /login /logout /account /account/export /account/delete /account/reset"
    for path in paths.split():
        assert client.get(path, follow=True).status_code == 200, path
    assert (Player.objects.count(), Session.objects.count()) == (0, 0)


def test_a_superuser_uses_the_admin_and_plays(client):
    warden = User.objects.create_superuser("warden", password=PASSWORD)
    game = play(client)
    client.post("/admin/login/", {"username": "warden", "password": PASSWORD})
    assert client.get("/admin/").status_code == 200
    assert play(client).player == game.player == Player.objects.get(user=warden)
    change(client, "name", name="The Warden")
    for typed in ("warden", "the warden"):
        log_in(browser := Client(), typed)
        assert name_of(browser) == "The Warden"


def test_a_user_without_a_player_gets_one_with_their_first_game(admin_client, admin_user):
    assert admin_client.get("/account").status_code == 200
    assert play(admin_client).player.user == admin_user


def test_a_player_cannot_enter_the_admin(ada):
    assert ada.get("/admin/").url.startswith("/admin/login/")


def test_a_guest_who_signs_up_from_a_race_is_led_back_to_it(client, post):
    race = f"/race/{post('/api/races', variant='penta').json()['code']}"
    page = client.get(race).text
    assert f'href="/account?next={race}"' in page
    for text in (page, client.get("/account", {"next": race}).text):
        assert f'href="/signup?next={race}"' in text
    assert f'name="next" value="{race}"' in client.get("/signup", {"next": race}).text
