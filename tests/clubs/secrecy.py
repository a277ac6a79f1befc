"""The clubs' calls for tests/fair_play/test_secrecy.py."""

from tests.clubs.helpers import CLUB, EVENT, new_member, profile_of
from tests.fair_play.scene import Call
from tests.support.visitors import play
from tests.tournaments.helpers import PLAN, Visitor, fill_pool


def calls():
    fill_pool()
    organiser, newcomer = Visitor(), Visitor()
    club = organiser.do("clubs", **CLUB)
    page, api = f"/club/{club['code']}", f"/api/clubs/{club['code']}"
    member = new_member(club, "Club member")
    play(member, "d resign", daily=True)
    play(newcomer, "")
    [event] = organiser.do(f"clubs/{club['code']}/events", **EVENT)["events"]
    code = organiser.do(f"clubs/{club['code']}/tournaments", **PLAN)["code"]
    member.join(code).play(code, "d d")
    target = {"profile": profile_of(member, club, "Club member")}
    changes = {
        "": {"private": False},
        "/link": {},
        "/members/remove": target,
        "/organiser": target,
        "/events": EVENT | {"weekday": 0},
        "/events/remove": {"event": event["code"]},
        "/tournaments": PLAN,
    }
    return [
        *(Call(who, path) for who in (organiser, member) for path in ("/clubs", page, api)),
        Call(organiser, f"{page}/manage"),
        *(Call(organiser, api + route, body) for route, body in changes.items()),
        Call(member, f"{api}/leave", {}),
        Call(newcomer, "/api/clubs", CLUB),
        Call(newcomer, f"/clubs/join/{club['join_code']}"),
        Call(newcomer, f"/api/clubs/join/{club['join_code']}", {}),
    ]
