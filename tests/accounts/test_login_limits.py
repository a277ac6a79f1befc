import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.accounts import credentials
from games.common.rate_limits import HourlyLimit
from tests.support.visitors import NEW_PASSWORD, PASSWORD, change, log_in, sign_up

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def within_one_hour(clock):
    clock.set("2026-12-25T12:00")


@pytest.mark.parametrize("name", ["Ada", "Nobody"])
def test_ten_wrong_passwords_stop_an_address_at_a_name(ada, client, name):
    spellings = [name, name.upper()] * 5
    assert {log_in(client, typed, "wrong").status_code for typed in spellings} == {400}
    refused = log_in(client, name)
    assert refused.status_code == 429
    assert "Too many wrong passwords. Try again in" in refused.text


def test_a_stranger_at_one_address_cannot_lock_the_owner_out(ada, client):
    for _ in range(110):
        log_in(client, "Ada", "wrong", address="10.0.0.1")
    assert log_in(client, "Ada", address="10.0.0.2").status_code == 302


def test_guesses_from_many_addresses_are_stopped_too(ada, client):
    for n in range(100):
        assert log_in(client, "Ada", "wrong", address=f"10.0.0.{n}").status_code == 400
    assert log_in(client, "Ada", address="10.0.1.1").status_code == 429


def test_right_passwords_are_not_guesses(ada):
    assert {log_in(Client(), "Ada").status_code for _ in range(15)} == {302}


def test_a_classroom_signs_up_and_logs_in_behind_one_address():
    for n in range(35):
        assert sign_up(Client(), f"Pupil {n}").status_code == 302
        assert log_in(Client(), f"Pupil {n}", "a slip").status_code == 400
        assert log_in(Client(), f"Pupil {n}").status_code == 302


def test_an_address_has_a_limit_on_sign_ups_and_logins(monkeypatch):
    monkeypatch.setattr(credentials, "SIGN_UPS", HourlyLimit("sign-ups", 2))
    monkeypatch.setattr(credentials, "LOGINS", HourlyLimit("logins", 2))
    assert [sign_up(Client(), name).status_code for name in "ABC"] == [302, 302, 429]
    assert [log_in(Client(), name).status_code for name in "ABC"] == [302, 302, 429]


def test_the_admin_login_shares_the_count(client):
    User.objects.create_superuser("warden", password=PASSWORD)
    for _ in range(5):
        client.post("/admin/login/", {"username": "warden", "password": "wrong"})
        log_in(client, "warden", "wrong")
    response = client.post("/admin/login/", {"username": "warden", "password": PASSWORD})
    assert "Too many wrong passwords" in response.text
    assert client.get("/admin/").status_code == 302


def test_an_open_browser_is_no_way_to_guess_the_password(ada):
    for _ in range(10):
        change(ada, "email", password="wrong")
    assert change(ada, "password", password=PASSWORD, new_password=NEW_PASSWORD).status_code == 429
