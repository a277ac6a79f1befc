from django.test import Client

from tests.fair_play.scene import Call
from tests.support.visitors import play


def calls():
    player = Client()
    play(player, "d")
    return [Call(player, "/games"), Call(Client(), "/games?q=penta&length=medium")]
