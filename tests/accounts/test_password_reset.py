import re
from datetime import datetime, timedelta

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from games.common import context
from solitaire_site import environment
from tests.support.processes.process import free_port
from tests.support.visitors import NEW_PASSWORD, PASSWORD, change, log_in, name_of, play, sign_up


@pytest.fixture
def ask(settings, db, clock):
    """Asks for a reset, and waits until any mail has gone."""
    settings.SENDS_MAIL, settings.DEFAULT_FROM_EMAIL = True, "hall@example.org"

    def post(address, **headers):
        response = Client(**headers).post("/account/reset", {"email": address}, follow=True)
        context.current().mail_thread.submit(int).result()
        return response

    return post


def links(text):
    return re.findall(r"http\S+", text)


def without_tokens(response):
    return response.status_code, re.sub(r"\w{64}", "", response.text)


def test_without_mail_the_page_says_so(ada, client, mailoutbox):
    assert "sends no mail" in client.post("/account/reset", {"email": "ada@example.org"}).text
    assert mailoutbox == []


def test_a_link_sets_a_password_once_and_keeps_the_guest(ada, ask, client, mailoutbox):
    ask("ADA@example.org")
    (link,), game = links(mailoutbox[0].body), play(client)
    assert mailoutbox[0].to == ["ada@example.org"]
    assert client.get(link).status_code == 200
    assert "too short" in client.post(link, {"new_password": "abc"}).text
    assert client.post(link, {"new_password": NEW_PASSWORD}).url == "/account"
    game.refresh_from_db()
    assert (name_of(client), game.player.name, name_of(ada)) == ("Ada", "Ada", None)
    assert Client().post(link, {"new_password": PASSWORD}).status_code == 404
    assert log_in(Client(), "Ada", NEW_PASSWORD).status_code == 302


def test_the_mail_is_in_the_accounts_language_or_else_the_askers(ada, ask, mailoutbox):
    ask("ada@example.org", HTTP_ACCEPT_LANGUAGE="es")
    ada.post("/api/language", {"language": "de"}, "application/json")
    assert '<html lang="es">' in ask("ada@example.org", HTTP_ACCEPT_LANGUAGE="es").text
    spanish, german = mailoutbox
    assert "contraseña" in spanish.subject
    assert "«Ada»" in spanish.body
    assert "Passwort" in german.subject
    assert "„Ada“" in german.body


def test_a_link_dies_with_time_damage_or_a_new_address(ada, ask, client, mailoutbox, monkeypatch):
    ask("ada@example.org")
    (link,) = links(mailoutbox[0].body)
    for damaged in (link[:-1], "/account/reset/%00/x-y"):
        assert "does not work" in client.get(damaged).text
    with monkeypatch.context() as patch:
        patch.setattr(default_token_generator, "_now", lambda: datetime.now() + timedelta(hours=2))
        assert client.get(link).status_code == 404
    assert client.get(link).status_code == 200
    change(ada, "email", email="new@example.org", password=PASSWORD)
    assert client.get(link).status_code == 404


def test_known_and_unknown_addresses_get_the_same_answers(ada, ask, mailoutbox):
    known = [without_tokens(ask("ada@example.org")) for _ in range(3)]
    assert [without_tokens(ask("bob@example.org")) for _ in range(3)] == known
    assert ask("ada@example.org").status_code == ask("bob@example.org").status_code == 429
    assert len(mailoutbox) == 3


def test_a_dead_mail_server_is_logged_and_not_shown(ada, ask, settings, caplog):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    assert without_tokens(ask("ada@example.org")) == without_tokens(ask("bob@example.org"))
    assert "Cannot send a reset mail" in caplog.text


def test_one_mail_serves_every_account_with_the_address(ada, ask, mailoutbox, settings):
    settings.SITE_URL = "https://cards.example"
    sign_up(Client(), "O'Neil", email="ada@example.org")
    ask("ada@example.org")
    (mail,) = mailoutbox
    assert '"O\'Neil"' in mail.body
    assert [link.split("/account/")[0] for link in links(mail.body)] == [settings.SITE_URL] * 2


def test_the_mail_setting_is_read(monkeypatch):
    monkeypatch.setenv("EMAIL_FROM", "hall@example.org")
    monkeypatch.setenv("EMAIL_URL", "smtp+tls://me%40example.org:p%2Fw@mail.example")
    assert environment.mail_server() == ("smtp+tls", "mail.example", 587, "me@example.org", "p/w")


@pytest.mark.parametrize(
    ("variables", "reason"),
    [
        ({"EMAIL_URL": "mail.example"}, "EMAIL_URL must look like"),
        ({"EMAIL_URL": "smtp://mail.example:port"}, "EMAIL_URL must look like"),
        ({"EMAIL_URL": "smtp://mail.example?tls=1"}, "EMAIL_URL must look like"),
        ({"EMAIL_URL": "smtp://mail.example"}, "needs EMAIL_FROM"),
        ({"EMAIL_URL": "smtp://mail.example", "ALLOWED_HOSTS": "*"}, "needs SITE_URL"),
        ({"SITE_URL": "cards.example"}, "SITE_URL must look like"),
    ],
)
def test_a_wrong_mail_setting_is_explained(monkeypatch, variables, reason):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=reason):
        _ = environment.site_url(), environment.mail_server()
