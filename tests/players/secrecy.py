from django.test import Client

from tests.fair_play.scene import Call
from tests.support.visitors import sign_up


def calls():
    member = Client()
    sign_up(member, "Settled Sam")
    return [Call(member, "/api/settings", body) for body in (None, {"settings": {"felt": "wine"}})]
