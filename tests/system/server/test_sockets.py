import asyncio
import json
import secrets
import socket

import pytest
from websockets import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.support.bot import close_code
from tests.support.processes.server import NO_SWEEP, NO_WORKER, ControlledServer, Server

PASSWORD = "correct horse 42"


async def form(bot, path, **fields):
    assert (await bot.request("POST", path, data=fields)).status_code == 302


async def test_commands_sent_far_ahead_are_all_answered_in_order(new_bot):
    with Server(NO_WORKER | {"SOLITAIRE_RATE_LIMITS": "off"}) as server:
        tab = await new_bot(server).sit("penta")
        for n in range(3000):
            await tab.send("undo" if n % 2 else "d", id=str(n), version=n)
        await tab.answer_to("2999")
        assert [state["version"] for state in tab.received] == list(range(3001))


async def test_a_spectator_who_stops_reading_is_dropped_and_the_player_goes_on(new_bot):
    with Server(NO_WORKER | {"SOLITAIRE_RATE_LIMITS": "off"}) as server:
        owner, viewer = new_bot(server), new_bot(server)
        tab = await owner.sit("sixty-thieves")
        game = tab.state["game"]
        await owner.post(f"/api/games/{game}/watchable", {"watchable": True})
        await viewer.post(f"/api/games/{game}/look", {})
        small = socket.socket()
        small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        small.connect(("127.0.0.1", server.port))
        deaf = await viewer.open(game, sock=small)
        deaf.socket.transport.pause_reading()

        await tab.play("d " * 90)
        events = 7000  # About 9 MB of states: more than the limit and the system's buffers.
        for n in range(90, events):
            await tab.send("d" if n % 2 else "undo", id=str(n), version=n)
            if n % 500 == 0:
                await tab.answer_to(str(n))
        assert (await tab.ask("sync"))["version"] == events

        deaf.socket.transport.resume_reading()
        with pytest.raises(ConnectionClosed):
            await deaf.reach(events)


async def test_the_command_limit_is_shared_by_servers(cluster_env, new_bot):
    async def accepted(tab, tries):
        for n in range(tries):
            await tab.socket.send(json.dumps({"id": str(n), "version": 0, "do": "sync"}))
        return sum([(await tab.receive())["type"] == "state" for _ in range(tries)])

    with ControlledServer(cluster_env) as one, ControlledServer(cluster_env) as other:
        bot = new_bot(one)
        first = await bot.sit("penta")
        second = await new_bot(other, bot.cookies).open(first.state["game"])
        assert await accepted(first, 1000) == 1000
        await asyncio.sleep(0.5)  # For the other server to hear of them.
        # Alone, the second server would allow the whole burst again.
        assert await accepted(second, 1000) < 1000


async def test_logging_out_ends_that_sessions_sockets_on_every_server(cluster_env, new_bot):
    with (
        ControlledServer(cluster_env, sweep=NO_SWEEP) as one,
        ControlledServer(cluster_env, sweep=NO_SWEEP) as other,
    ):
        name, laptop, phone = f"Leaver {secrets.token_hex(4)}", new_bot(one), new_bot(one)
        await form(laptop, "/signup", name=name, password=PASSWORD)
        await form(phone, "/login", name=name, password=PASSWORD)
        here = await laptop.sit("penta")
        there = await new_bot(other, laptop.cookies).open(here.state["game"])
        kept = await phone.open(here.state["game"])
        await form(laptop, "/logout")
        assert [await close_code(here), await close_code(there)] == [4401, 4401]
        assert (await kept.play("d"))["version"] == 1

        await form(laptop, "/login", name=name, password=PASSWORD)
        change = {"change": "password", "password": PASSWORD, "new_password": PASSWORD + "!"}
        await form(laptop, "/account", **change)
        assert await close_code(kept) == 4401


CLOSE = Frame(Opcode.CLOSE, b"\x03\xe8").serialize(mask=True)


def command_frame(version, do):
    command = {"id": f"{do}-{version}", "version": version, "do": do}
    return Frame(Opcode.TEXT, json.dumps(command).encode()).serialize(mask=True)


async def test_a_move_sent_while_closing_still_reaches_the_other_tab(server, new_bot):
    bot = new_bot(server)
    watcher = await bot.sit("penta")
    for version in range(10):
        leaver = await bot.open(watcher.state["game"])
        # One packet, so that the socket is already closing when the server answers the sync.
        frames = command_frame(version, "sync") + command_frame(version, "d") + CLOSE
        leaver.socket.transport.write(frames)
        assert (await watcher.receive())["version"] == version + 1


async def test_a_huge_frame_closes_the_socket_and_changes_nothing(server, new_bot):
    bot = new_bot(server)
    tab = await bot.sit("penta")
    await tab.socket.send(json.dumps({"id": "a", "version": 0, "do": "d"}).ljust(70_000))
    with pytest.raises(ConnectionClosed):
        await tab.receive()
    assert (await bot.open(tab.state["game"])).state["version"] == 0
