"""Clubs, as visitors run them through Django's test client."""

from tests.tournaments.helpers import Visitor

CLUB = {"name": "Leeds Patience Club", "time_zone": "Europe/London"}
EVENT = {
    "name": "Club night",
    "variant": "penta",
    "deals": 1,
    "weekday": 4,
    "time": "19:00",
    "hours": 3,
}


def new_member(club, name):
    member = Visitor()
    member.do(f"clubs/join/{club['join_code']}")
    member.do("me", name=name)
    return member


def read(visitor, club, query=""):
    return visitor.get(f"/api/clubs/{club['code']}{query}").json()


def profile_of(visitor, club, name):
    return next(
        each["profile"] for each in read(visitor, club)["members"] if each["player"] == name
    )
