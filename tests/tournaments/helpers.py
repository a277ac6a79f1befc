"""Tournaments, as visitors run them through Django's test client."""

from django.test import Client

from games.models import Game, PooledDeal
from tests.support.racing import WINNING_LINE
from tests.support.site_data import known_deal
from tests.support.stored import log_actions

PLAN = {"name": "Friday night", "variant": "penta", "deals": 2, "hours": 3}


def fill_pool(copies=6):
    PooledDeal.objects.bulk_create(PooledDeal(**known_deal("penta")) for _ in range(copies))


def line_to(score):
    """The fewest moves of the known win that reach this score."""
    scoring = [n for n, move in enumerate(WINNING_LINE, 1) if "-f" in move]
    return list(WINNING_LINE[: scoring[score - 1]])


async def act(bot, path, **body):
    response = await bot.post(f"/api/{path}", body)
    assert response.status_code == 200, response.text
    return response.json()


class Visitor(Client):
    def send(self, path, **body):
        return self.post(f"/api/{path}", body, "application/json")

    def do(self, path, **body):
        response = self.send(path, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, path, **body):
        response = self.send(path, **body)
        return response.status_code, response.json().get("code")

    def host(self, **changes):
        return self.do("tournaments", **PLAN | changes)["code"]

    def join(self, code, name=None):
        self.do(f"tournaments/{code}/join")
        if name:
            self.do("me", name=name)
        return self

    def play(self, code, actions=()):
        """Makes these moves in the game in play, or in the next one."""
        game = Game.objects.get(code=self.do(f"tournaments/{code}/play")["game"])
        return log_actions(game, actions)

    def score(self, code, *scores):
        return [self.play(code, [*line_to(score), "resign"]) for score in scores]

    def read(self, code):
        return self.get(f"/api/tournaments/{code}").json()

    def table(self, code, *fields):
        fields = fields or ("rank", "player", "total", "scores")
        return [tuple(row[name] for name in fields) for row in self.read(code)["standings"]]
