"""The tournaments' calls for tests/fair_play/test_secrecy.py."""

from tests.fair_play.scene import Call
from tests.tournaments.helpers import PLAN, Visitor, fill_pool


def calls():
    fill_pool()
    host, rival, stranger = (Visitor() for _ in range(3))
    running, finished = host.host(), host.host()
    for code in (running, finished):
        game = rival.join(code).play(code, "d d resign")
        host.play(code, "d d d")
    host.do(f"tournaments/{finished}/close")
    hidden = rival.play(running, "d")
    stranger.get("/tournaments")  # The first visit makes the weekly ones.
    paths = ["/tournaments", f"/game/{hidden.code}", f"/game/{game.code}/replay"]
    for code in (running, finished):
        paths += [f"/tournament/{code}{tail}" for tail in ("", "/play", "/standings.csv")]
        paths.append(f"/api/tournaments/{code}")
    return [
        *(Call(who, path) for who in (host, rival, stranger) for path in paths),
        Call(host, "/api/tournaments", PLAN),
        Call(rival, f"/api/tournaments/{running}/join", {}),
        Call(host, f"/api/tournaments/{running}/play", {}),
        Call(host, f"/api/tournaments/{running}/close", {}),
    ]
