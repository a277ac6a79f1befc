"""Races, as bots run them."""

import asyncio
import json
import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from websockets.asyncio.client import ClientConnection

from games.engine.variants import VARIANTS
from tests.support.bot import Bot, Message
from tests.support.lines import winning_line
from tests.support.processes.server import ControlledServer

NUMBER, WINNING_LINE = winning_line("penta")
FIRST_POINT = WINNING_LINE[: next(n for n, move in enumerate(WINNING_LINE) if "-f" in move) + 1]

QUICK_RACES = {"race_countdown": 0.3, "race_grace": 0, "sweep": 1}  # Fields of a `Config`.


@contextmanager
def race_server(
    env: Mapping[str, str] | None = None, **config: float
) -> Iterator[ControlledServer]:
    """Its races count down briefly, and in Penta they are dealt the cards of `WINNING_LINE`."""
    with ControlledServer(env, **QUICK_RACES | config) as server:
        for variant in VARIANTS:
            # Without a grade, a worker would spend minutes on finding one for each copy.
            server.data.fill_pool(variant, 100 if variant == "penta" else 10, grade="hard")
        yield server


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


async def finished(bot: Bot, code: str) -> Message:
    socket = await bot.connect(f"/ws/races/{code}")
    return await until(socket, lambda race: race["status"] == "finished")
