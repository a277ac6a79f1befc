"""The calls to the friends' and the inbox's routes, for `tests/fair_play/test_secrecy.py`."""

from django.test import Client

from tests.fair_play.scene import Call, post
from tests.support.visitors import play


def calls():
    fay, gus, stranger = (Client() for _ in range(3))
    sent, unsent, playing = play(fay, "d d resign"), play(fay, "d resign"), play(fay, "d")
    to_fay, to_gus = (f"/api/players/{game.player.code}" for game in (sent, play(gus, "")))
    post(fay, "/api/me", name="Fay")
    post(gus, f"{to_fay}/follow", follow=True)
    post(fay, f"{to_gus}/challenge", game=sent.code)
    answer = play(gus, "d d d resign", deal=sent.deal.code, beat=sent.code)
    race = post(fay, "/api/races", variant="penta")["code"]
    paths = "/friends /friends?name=fay /api/friends /api/players?name=fay /inbox /api/inbox"
    return [
        *(Call(who, path) for who in (fay, gus, stranger) for path in paths.split()),
        *(Call(who, f"/friends/{sent.player.code}") for who in (gus, stranger)),
        Call(fay, f"/friends/{answer.player.code}"),
        Call(fay, f"{to_gus}/record"),
        Call(fay, f"/api/games/{sent.code}/friends"),
        Call(gus, f"/api/games/{answer.code}/friends"),
        Call(fay, f"{to_gus}/follow", {"follow": True}),
        Call(fay, f"{to_gus}/block", {"block": True}),
        *(Call(fay, f"{to_gus}/challenge", {"game": game.code}) for game in (unsent, playing)),
        Call(fay, f"{to_gus}/invite", {"race": race}),
        Call(fay, f"{to_gus}/react", {"reaction": "well_played", "deal": sent.deal.code}),
        Call(fay, "/api/inbox/read", {}),
    ]
