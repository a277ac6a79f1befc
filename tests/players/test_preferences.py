import json
import re

import pytest
from django.test import Client

from frontend.assets import STATIC_DIR
from games.models import Preferences
from games.players import preferences
from tests.support.visitors import log_in, play, sign_up

pytestmark = pytest.mark.django_db


def save(browser, settings):
    return browser.post("/api/settings", {"settings": settings}, "application/json")


def in_page(browser, path="/rules"):
    found = re.search(r'<script id="account-settings"[^>]*>(.*?)<', browser.get(path).text)
    return found and json.loads(found[1])


@pytest.fixture
def ada(client):
    sign_up(client, "Ada")
    return client


def test_changes_from_two_devices_add_up_and_come_with_every_page(ada):
    assert in_page(ada) == {}
    phone = Client()
    log_in(phone, "Ada")
    save(ada, {"theme": "dark", "sound": False})
    both = {"theme": "dark", "sound": True, "introsSeen": "penta"}
    assert save(phone, {"sound": True, "introsSeen": "penta"}).json() == {"settings": both}
    assert ada.get("/api/settings").json() == {"settings": both}
    assert [in_page(ada, path) for path in ("/", "/play/penta", "/learn")] == [both] * 3


def test_each_account_has_its_own(ada):
    bob = Client()
    sign_up(bob, "Bob")
    save(ada, {"felt": "wine"})
    assert in_page(bob) == {}


def test_a_visitor_or_a_guest_has_none(client):
    guest = Client()
    play(guest)
    for browser in (client, guest):
        assert in_page(browser) is None
        assert browser.get("/api/settings").status_code == 403
        assert save(browser, {"theme": "dark"}).status_code == 403
    assert not Preferences.objects.exists()


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        ({"colour": "red"}, "There is no such setting"),
        ({"\ud800": True}, "There is no such setting"),
        ({"theme": "pink"}, '"theme" is one of: auto, light, dark'),
        ({"theme": ["dark"]}, '"theme" is one of'),
        ({"sound": 1}, '"sound" is true or false'),
        ({"introsSeen": "penta\0"}, "game ids"),
        ({"introsSeen": None}, "game ids"),
        ({"introsSeen": "penta " * 200}, "at most 1000 characters"),
    ],
)
def test_one_bad_setting_refuses_the_whole_change(ada, bad, message):
    save(ada, {"felt": "wine"})
    answer = save(ada, {"felt": "blue", **bad})
    assert (answer.status_code, message in answer.json()["message"]) == (400, True)
    assert in_page(ada) == {"felt": "wine"}


@pytest.mark.parametrize("settings", [None, [], "dark"])
def test_the_settings_are_an_object(ada, settings):
    assert save(ada, settings).json()["code"] == "malformed"


def test_the_dialog_the_script_and_the_account_know_the_same_settings(client):
    dialog = client.get("/rules").text.split('<dialog id="settings"')[1].split("</dialog>")[0]
    offered = [(name, value) for name, values in preferences.CHOICES.items() for value in values]
    assert set(re.findall(r'type="radio" name="(\w+)" value="(\w+)"', dialog)) == set(offered)
    assert set(re.findall(r'role="switch" name="(\w+)"', dialog)) == set(preferences.SWITCHES)
    script = (STATIC_DIR / "js/common/settings.js").read_text()
    names = {*preferences.CHOICES, *preferences.SWITCHES, *preferences.GAME_LISTS}
    assert set(re.findall(r"^  (\w+): ", script, re.MULTILINE)) == names
