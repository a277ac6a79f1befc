"""Accounts with open sockets, and requests that arrive together."""

import asyncio
import secrets

from tests.support.visitors import NEW_PASSWORD, PASSWORD


async def submit(bot, path, **form):
    return (await bot.request("POST", path, data={"password": PASSWORD, **form})).status_code


async def test_a_socket_knows_the_account_until_its_password_changes(site, new_bot):
    name, desk, phone = secrets.token_hex(6), new_bot(site), new_bot(site)
    game = (await desk.start("penta"))["game"]
    old_guest = new_bot(site, desk.cookies)
    assert await submit(desk, "/signup", name=name) == 302
    assert await submit(phone, "/login", name=name) == 302
    assert (await phone.play(game, "d"))["version"] == 1
    assert await submit(desk, "/account", change="password", new_password=NEW_PASSWORD) == 302
    assert (await desk.play(game, "d"))["version"] == 2
    for outsider in (phone, old_guest):
        assert (await outsider.open(game)).received[0]["code"] == "forbidden"


async def test_guests_log_in_at_once_and_the_accounts_game_goes_on(site, new_bot):
    name, owner = secrets.token_hex(6), new_bot(site)
    await submit(owner, "/signup", name=name)
    kept = await owner.sit("penta")
    await kept.play("d d d")
    guests = [new_bot(site) for _ in range(3)]
    tabs = [await guest.sit(deal=kept.state["deal"]) for guest in guests]
    for tab in tabs:
        await tab.play("d")
    assert await asyncio.gather(*(submit(g, "/login", name=name) for g in guests)) == [302] * 3
    for tab in tabs:
        # A login starts a new session, with which a table connects again.
        await asyncio.wait_for(tab.socket.wait_closed(), 30)
    games = (await guests[0].get("/account/export")).json()["games"]
    assert [game["game"] for game in games] == [kept.state["game"]]
    assert (await kept.play("d"))["clean"]
