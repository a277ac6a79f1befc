from django.test import Client

from games.engine.variants import VARIANTS
from games.offline import winnable
from games.offline.kept_pages import release
from tests.fair_play.scene import Call


def calls():
    # The device holds all the listed deals but one, so that the answer is not left to chance.
    _, *held = winnable.efforts(VARIANTS["klondike"])
    wanted = {"wanted": {"klondike": 1}, "held": {"klondike": held}}
    game = {"key": "k" * 16, "variant": "penta", "number": "9", "log": "d d resign"}
    pages = "/service-worker.js /offline /offline/penta /offline/penta/9/key"
    return [
        *(Call(Client(), path) for path in pages.split()),
        Call(Client(), f"/kept/{release()}/en/table/penta"),
        Call(Client(), "/api/offline/deals", wanted),
        Call(Client(), "/api/offline/games", game),
    ]
