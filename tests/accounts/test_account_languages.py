import pytest
from django.test import Client

from tests.support.visitors import PASSWORD, log_in, sign_up

pytestmark = pytest.mark.django_db


def reader_of(language):
    return Client(headers={"Accept-Language": language})


def test_the_notice_after_a_login_is_in_the_accounts_language(ada):
    ada.post("/api/language", {"language": "de"}, "application/json")
    visitor = reader_of("fr")
    assert "Du bist angemeldet." in visitor.get(log_in(visitor, "Ada").url).text


def test_djangos_own_messages_are_reworded():
    typed = {"name": "Ada", "password": "abc", "email": "nowhere"}
    page = reader_of("de").post("/signup", typed).text
    assert "Gib eine gültige E-Mail-Adresse ein." in page
    assert "Es braucht mindestens 8 Zeichen." in page


@pytest.mark.parametrize(
    "name", ["Computer (Stufe 3)", "máquina B nivel 1", "Ordinateur (niveau 8)"]
)
def test_nobody_takes_a_computers_name_in_any_language(client, name):
    assert "the name of a computer rival" in sign_up(client, name).text


def test_the_admin_stays_in_english(django_user_model):
    admin = reader_of("de")
    assert "Password" in admin.post("/admin/login/").text
    admin.force_login(django_user_model.objects.create_superuser("root", password=PASSWORD))
    assert "Recent actions" in admin.get("/admin/").text


def test_the_switch_names_each_language_in_that_language():
    page = reader_of("de").get("/login").text
    assert all(f">{name}</button>" in page for name in ("English", "Español", "Français"))
