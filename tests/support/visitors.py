"""What a visitor does, through Django's test client."""

from django.test import Client

from games.models import Game
from tests.support.stored import log_actions

PASSWORD = "twelve tidy columns"
NEW_PASSWORD = "three more decks"


def sign_up(browser, name, password=PASSWORD, **fields):
    return browser.post("/signup", {"name": name, "password": password, **fields})


def log_in(browser, name, password=PASSWORD, address="127.0.0.1", **fields):
    form = {"name": name, "password": password, **fields}
    return browser.post("/login", form, REMOTE_ADDR=address)


def change(browser, what, **fields):
    return browser.post("/account", {"change": what, **fields})


def play(browser, actions="d d resign", **body):
    state = browser.post("/api/games", {"variant": "penta", **body}, "application/json").json()
    return log_actions(Game.objects.get(code=state["game"]), actions)


def name_of(browser):
    return browser.get("/api/me").json()["player"]


def copy_of(browser):
    """Another browser that holds the same session cookie."""
    other = Client()
    other.cookies["sessionid"] = browser.cookies["sessionid"].value
    return other


def forwarded(address="192.0.2.1"):
    return {"Host": "cards.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": address}
