"""Which language a reader gets."""

import re

import pytest
from django.test import Client

from tests.support.visitors import log_in, sign_up

pytestmark = pytest.mark.django_db


def browser(accepted=None):
    return Client(headers={"Accept-Language": accepted} if accepted else {})


def language_of(response):
    language = re.search(r'<html lang="(.*?)"', response.text)[1]
    assert response["Content-Language"] == language
    return language


def choose(reader, language):
    return reader.post("/api/language", {"language": language}, "application/json")


def refusal(reader):
    return reader.get("/api/games/nothing").json()


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        (None, "en"),
        ("de-AT", "de"),
        ("es-419,en;q=0.5", "es"),
        ("ja,FR-ca;q=0.8,de;q=0.7", "fr"),
        ("en-GB,de;q=0.9", "en"),
        ("ja", "en"),
        ("*", "en"),
        (";;q=", "en"),
    ],
)
def test_the_browser_chooses(accepted, language):
    for path in ("/rules", "/nowhere", "/login"):
        response = browser(accepted).get(path)
        assert language_of(response) == language
        assert "Accept-Language" in response["Vary"]


def test_the_switch_overrides_the_browser_for_pages_and_the_api():
    reader = browser("de")
    assert choose(reader, " FR_ca ").json()["language"] == "fr"
    assert language_of(reader.get("/rules")) == "fr"
    assert refusal(reader) == refusal(browser("fr"))
    assert reader.get("/api/language").json()["languages"]["de"] == "Deutsch"


def test_only_the_message_of_a_refusal_is_translated():
    answers = [refusal(browser(each)) for each in (None, "de", "es", "fr")]
    assert {each["code"] for each in answers} == {"not_found"}
    assert len({each["message"] for each in answers}) == 4


@pytest.mark.parametrize("language", ["ja", "", "../de", "x" * 1000, 5])
def test_a_language_that_is_not_offered_is_refused(language):
    reader = browser("de")
    assert choose(reader, language).json()["code"] == "malformed"
    assert language_of(reader.get("/rules")) == "de"


def test_the_choice_follows_the_account_to_a_device_that_is_already_logged_in():
    phone, laptop = browser("en"), browser("fr")
    sign_up(phone, "Polyglot")
    log_in(laptop, "Polyglot")
    assert language_of(laptop.get("/")) == "fr"
    choose(phone, "es")
    assert language_of(laptop.get("/account")) == "es"
    assert refusal(laptop) == refusal(browser("es"))


def test_a_new_account_keeps_the_guests_choice_and_an_old_one_its_own():
    phone, laptop = browser(), browser()
    choose(phone, "de")
    phone.get(sign_up(phone, "Polyglot").url)
    choose(laptop, "fr")
    log_in(laptop, "Polyglot")
    assert language_of(laptop.get("/")) == "de"


def test_an_accounts_language_does_not_pass_to_the_next_account_in_its_browser():
    shared, own = browser("en"), browser("en")
    choose(shared, "de")
    shared.get(sign_up(shared, "Anna").url)
    shared.post("/logout")
    sign_up(own, "Bob")
    shared.get(log_in(shared, "Bob").url)
    assert shared.get("/api/me").json()["player"] == "Bob"
    assert language_of(own.get("/")) == "en"


def test_the_settings_can_be_written_back_as_they_were_read():
    reader = browser()
    sign_up(reader, "Polyglot")
    choose(reader, "de")
    read = reader.get("/api/settings").json()
    assert reader.post("/api/settings", read, "application/json").json() == read
    assert language_of(reader.get("/")) == "de"


def test_a_visitor_downloads_only_their_own_language():
    def catalogues(reader):
        return re.findall(r'src="(/catalogues/.*?)"', reader.get("/play/penta").text)

    assert catalogues(browser()) == []
    [address] = catalogues(browser("fr"))
    response = browser("de").get(address)
    assert "pioche" in response.text
    assert "Talon" not in response.text
    assert "immutable" in response["Cache-Control"]
    assert not response.cookies
    assert browser().get(re.sub(r"/\w+/fr", "/0ld/fr", address)).status_code == 404
