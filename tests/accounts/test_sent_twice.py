"""A double click sends a form twice, and the browser may or may not have kept the first cookies."""

import re
from copy import deepcopy

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.accounts import credentials
from games.common import context
from games.models import Player
from tests.support.visitors import NEW_PASSWORD, PASSWORD, log_in, name_of, play, sign_up

pytestmark = pytest.mark.django_db


def open_form(browser, path):
    """Returns a function that sends the page's form, with the CSRF token that the page had."""
    token = re.search(r'"csrfmiddlewaretoken" value="(\w+)"', browser.get(path).text)[1]

    def send(**fields):
        strict = Client(enforce_csrf_checks=True)
        strict.cookies = browser.cookies
        return strict.post(path, {"csrfmiddlewaretoken": token, **fields}, follow=True)

    return send


@pytest.fixture(params=["first answer dropped", "first cookies kept"])
def twice(request):
    def send_twice(browser, path, **fields):
        send = open_form(browser, path)
        cookies = deepcopy(browser.cookies)
        assert send(**fields).redirect_chain
        if request.param == "first answer dropped":
            browser.cookies = cookies
        page = send(**fields)
        assert page.status_code == 200
        return page.text

    return send_twice


@pytest.fixture
def mail(settings, clock, mailoutbox):
    settings.SENDS_MAIL, settings.DEFAULT_FROM_EMAIL = True, "hall@example.org"

    def sent():
        context.current().mail_thread.submit(int).result()
        return mailoutbox

    return sent


def test_signing_up(client, twice):
    game = play(client)
    twice(client, "/signup", name="Bob", password=PASSWORD)
    assert (name_of(client), User.objects.get().player) == ("Bob", game.player)


def test_a_name_that_was_just_taken_needs_its_password(client):
    sign_up(Client(), "Bob")
    assert "already has that name" in sign_up(client, "Bob", NEW_PASSWORD).text
    assert name_of(client) is None


def test_logging_in(ada, client, twice):
    play(client)
    twice(client, "/login", name="Ada", password=PASSWORD)
    assert (name_of(client), Player.objects.get().games.count()) == ("Ada", 1)


def test_logging_in_with_a_guest_to_ask_about(ada, client, twice):
    play(ada, "d", number="9")
    play(client, "d d", number="9")
    assert "Add the games" in twice(client, "/login", name="Ada", password=PASSWORD)


def test_changing_the_password(ada, twice):
    form = {"change": "password", "name": "Ada", "password": PASSWORD}
    assert "password is changed" in twice(ada, "/account", new_password=NEW_PASSWORD, **form)
    assert name_of(ada) == "Ada"


def test_two_changes_to_one_password_at_once_agree_on_its_hash(ada):
    requests = [User.objects.get(), User.objects.get()]
    for user in requests:
        credentials.set_password(user, NEW_PASSWORD)
    assert {user.password for user in requests} == {User.objects.get().password}


def test_a_logged_out_browser_cannot_change_a_password(ada, client):
    form = {"change": "password", "name": "Ada", "password": PASSWORD}
    client.post("/account", {**form, "new_password": NEW_PASSWORD})
    assert name_of(client) is None
    assert log_in(client, "Ada").status_code == 302


def test_resetting_a_password(ada, client, twice, mail):
    twice(client, "/account/reset", email="ada@example.org")
    (message,) = mail()
    twice(client, re.search(r"/account/reset/\S+", message.body)[0], new_password=NEW_PASSWORD)
    assert name_of(client) == "Ada"


def test_deleting_an_account(ada, twice):
    twice(ada, "/account/delete", sure="on", password=PASSWORD)
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("typed", "said"), [("ada", "You are logged in"), ("Bob", "To use another account, log out")]
)
def test_logging_in_from_a_second_tab(ada, client, typed, said):
    second_tab = open_form(client, "/login")
    log_in(client, "Ada")
    assert said in second_tab(name=typed, password=PASSWORD).text
    assert name_of(client) == "Ada"
