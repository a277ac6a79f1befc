"""Players with a browser each, and what they do to one another."""

from datetime import timedelta

from django.test import Client

from games.common import context
from games.deals import deals
from games.engine.variants import PENTA
from games.models import Club, Deal, Entrant, Member, Player, Tournament
from tests.support import visitors

# On deal 1 of Sixty Thieves, "t1-f" scores an Ace.
ONE_CARD, NO_CARD = "t1-f resign", "d resign"


class Person:
    def __init__(self, name):
        self.browser = Client()
        self.player = visitors.play(self.browser, "", number="7").player
        self.post("/api/me", name=name)
        self.player.refresh_from_db()
        self.code = self.player.code

    def post(self, path, **body):
        return self.browser.post(path, body, "application/json")

    def to(self, other, verb, **body):
        return self.post(f"/api/players/{other.code}/{verb}", **body)

    def follow(self, other, wanted=True):
        return self.to(other, "follow", follow=wanted)

    def block(self, other, wanted=True):
        return self.to(other, "block", block=wanted)

    def play(self, actions=ONE_CARD, **body):
        body = {"variant": "sixty-thieves", **(body or {"number": "1"})}
        return visitors.play(self.browser, actions, **body)

    def answer(self, game, actions=NO_CARD):
        return self.play(actions, deal=game.deal.code, beat=game.code, variant=game.deal.variant)

    def get(self, path):
        return self.browser.get(path).json()

    def names(self, group):
        return [each["player"] for each in self.get("/api/friends")[group]]

    def inbox(self):
        return self.get("/api/inbox")["items"]

    def texts(self):
        return [item["text"] for item in self.inbox()]


def people(*names):
    return [Person(name) for name in names]


def crowd(count):
    rows = (Player(name=f"Extra {n}", name_key=f"extra {n}") for n in range(count))
    return Player.objects.bulk_create(rows)


def club_of(*members, **fields):
    club = Club.objects.create(name="Night Owls", organiser=members[0], time_zone="UTC", **fields)
    Member.objects.bulk_create(Member(club=club, player=each) for each in members)
    return club


def tournament_of(*players, status="open", **fields):
    """Once it has finished, the players rank in the order given."""
    now = context.now()
    times = {"opens_at": now - timedelta(hours=1), "closes_at": now + timedelta(hours=1)}
    tournament = Tournament.objects.create(
        name="Winter Cup", variant=PENTA.id, deal_count=1, status=status, **(times | fields)
    )
    Deal.objects.create(
        variant=PENTA.id, tournament=tournament, place=1, **deals.sealed_fields(PENTA)
    )
    entrants = [Entrant(tournament=tournament, player=each) for each in players]
    for rank, entrant in enumerate(entrants if status == "finished" else (), 1):
        entrant.rank, entrant.total, entrant.moves = rank, 1000 - rank, 9
    Entrant.objects.bulk_create(entrants)
    return tournament
