from django.test import Client

from frontend.assets import fingerprint
from tests.fair_play.scene import Call


def calls():
    return [
        Call(Client(), "/api/language", None),
        Call(Client(), "/api/language", {"language": "de"}),
        Call(Client(), f"/catalogues/{fingerprint()}/de.js", None),
    ]
