"""A player whose inbox has most kinds of notice, made through the API."""

from typing import NamedTuple


class Circle(NamedTuple):
    club: str  # Mine.
    answer: str  # My ended game on the rival's challenge.


async def named(bot, name):
    """Gives the bot its `name` and `code`."""
    await bot.start("forty-thieves", number="7")
    await sent(bot, "/api/me", name=name)
    bot.name = name
    bot.code = (await bot.get("/account/export")).json()["profile"]["code"]
    return bot


async def sent(bot, path, **body):
    response = await bot.post(path, body)
    assert response.status_code == 200, response.text
    return response.json()


async def ended(bot, moves, **deal):
    return await bot.play((await bot.start("sixty-thieves", **deal))["game"], f"{moves} resign")


async def circle(me, rival, other):
    """Takes three named bots."""
    to_me = f"/api/players/{me.code}"
    await sent(me, f"/api/players/{rival.code}/follow", follow=True)
    for each in (rival, other):
        await sent(each, f"{to_me}/follow", follow=True)
    mine, theirs = await ended(me, "d", number="9101"), await ended(rival, "d d", number="9102")
    await ended(rival, "d d", deal=mine["deal"], beat=mine["game"])
    await sent(rival, f"{to_me}/react", deal=mine["deal"], reaction="well_played")
    await sent(rival, f"{to_me}/challenge", game=theirs["game"])
    answer = await ended(me, "d d d", deal=theirs["deal"], beat=theirs["game"])
    await sent(other, f"{to_me}/challenge", game=(await ended(other, "d", number="9103"))["game"])
    race = (await sent(rival, "/api/races", variant="penta"))["code"]
    await sent(rival, f"{to_me}/invite", race=race)
    club = await sent(me, "/api/clubs", name="Night Owls", time_zone="UTC")
    return Circle(club["code"], answer["game"])
