from django.test import Client

from tests.fair_play.scene import Call
from tests.support.visitors import play


def calls():
    deal = play(Client(), "d").deal.code
    return [Call(Client(), path) for path in ("/learn", f"/learn?next=/deal/{deal}/play")]
