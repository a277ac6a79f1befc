"""Races on a real server."""

import asyncio
import json
import secrets
from collections.abc import Callable, Sequence

from websockets.asyncio.client import ClientConnection

from tests.support.bot import Bot, Message
from tests.support.lines import winning_line
from tests.support.server import patched_solitaire

NUMBER, WINNING_LINE = winning_line("penta")
FIRST_POINT = WINNING_LINE[: next(n for n, move in enumerate(WINNING_LINE) if "-f" in move) + 1]

# Races are dealt the cards of a known win, count down briefly, and have six-second "minutes".
QUICK_RACES_PATCH = f"""
from datetime import timedelta
from games.engine.shuffle import shuffled
from games.models import Deal, Race
from games.services import deals, hall
from games.services.races import lobby
from games.services.solving import pool
deals.shuffled = lambda decks, seed: shuffled(decks, {NUMBER} if seed > 10**20 else seed)
pool.take = lambda variant, day=None: Deal.objects.create(
    variant=variant.id, day=day, effort=1, **deals.sealed_fields(variant)
)
lobby.COUNTDOWN = timedelta(seconds=0.7)
lobby.GRACE = timedelta(seconds=0)
hall.SWEEP_SECONDS = 1
Race.ends_at = property(lambda r: r.starts_at and r.starts_at + timedelta(seconds=6 * r.minutes))
"""
QUICK_RACES = patched_solitaire(QUICK_RACES_PATCH)
QUICK_RACES_WITHOUT_SWEEP = patched_solitaire(QUICK_RACES_PATCH + "hall.SWEEP_SECONDS = 3600")


async def act(bot: Bot, path: str, **body: object) -> Message:
    response = await bot.post(f"/api/races{path}", body)
    assert response.status_code == 200, response.text
    race: Message = response.json()
    return race


async def sign_up(bot: Bot) -> None:
    """Only accounts are rated."""
    form = {"name": f"Racer {secrets.token_hex(4)}", "password": "twelve tidy columns"}
    assert (await bot.request("POST", "/signup", data=form)).status_code == 302


async def gather(bots: Sequence[Bot], **options: object) -> str:
    """A lobby with these players, the first as its host. Returns its code."""
    code = str((await act(bots[0], "", variant="penta", **options))["code"])
    for bot in bots[1:]:
        await act(bot, f"/{code}/join")
    return code


async def start(bots: Sequence[Bot], **options: object) -> tuple[str, list[str]]:
    """A running race's code, and each player's game."""
    code = await gather(bots, **options)
    await act(bots[0], f"/{code}/start")
    async with await bots[0].connect(f"/ws/races/{code}") as socket:
        await until(socket, lambda race: race["status"] == "running")
    return code, [(await bot.get(f"/api/races/{code}")).json()["game"] for bot in bots]


async def until(socket: ClientConnection, is_wanted: Callable[[Message], object]) -> Message:
    async with asyncio.timeout(30):
        while True:
            message: Message = json.loads(await socket.recv())
            if is_wanted(message):
                return message
