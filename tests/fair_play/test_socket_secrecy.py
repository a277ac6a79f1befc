"""No socket's message depends on an undrawn card or a sealed seed. See `test_secrecy.py`."""

import gc
import json
import re

from games.fair_play.visible import VisibleCards
from tests.fair_play.scene import with_other_secrets, with_the_last_card
from tests.support import racing
from tests.tournaments.helpers import PLAN, act

LINE = "d d d undo redo undo t1-t1 t2-f nonsense sync resign".split()
TIMES = re.compile(r'"(seconds|moved_at|now)": [0-9.]+')


async def first_message(bot, path):
    async with await bot.connect(path) as socket:
        return TIMES.sub("", json.dumps(json.loads(await socket.recv())))


async def leaks(site, new_bot):
    """The sockets whose messages change with the secrets."""
    owner, watcher, rival = (new_bot(site) for _ in range(3))
    state = await owner.play((await owner.start("sixty-thieves"))["game"], "d d d undo")
    await owner.post(f"/api/games/{state['game']}/watchable", {"watchable": True})
    await watcher.post(f"/api/games/{state['game']}/look", {})
    race, games = await racing.start([owner, rival])
    tournament = f"tournaments/{(await act(owner, 'tournaments', **PLAN))['code']}"
    entered = await owner.play((await act(owner, f"{tournament}/play"))["game"], "d d")

    async def play():
        tab = await new_bot(site).sit(deal=state["deal"])
        for n, do in enumerate(LINE):
            await tab.ask(do, id=str(n))
        return [each | dict.fromkeys(("game", "seconds", "moved_at")) for each in tab.received]

    async def listen():
        heard = {
            "watcher": await first_message(watcher, f"/ws/games/{state['game']}"),
            "racer": await first_message(rival, f"/ws/games/{games[1]}"),
            "race": await first_message(watcher, f"/ws/races/{race}"),
            "deal": await first_message(watcher, f"/ws/deals/{state['deal']}"),
            "entrant": await first_message(owner, f"/ws/games/{entered['game']}"),
            "tournament": await first_message(watcher, f"/ws/{tournament}"),
            "inbox": await first_message(owner, "/ws/inbox"),
        }
        assert not any('"error"' in message for message in heard.values())
        return heard

    before = {"player": await play(), **await listen()}
    for pk, variant, seed, cards in site.data.query(
        "SELECT id, variant, seed, cards FROM games_deal"
    ):
        change = "UPDATE games_deal SET seed = ?, cards = ? WHERE id = ?"
        site.data.query(change, *with_other_secrets(variant, seed, cards), pk)
    gc.collect()  # Or a game in memory would keep the old cards.
    after = {**await listen(), "player": await play()}
    return {name for name in before if before[name] != after[name]}


async def test_no_message_depends_on_a_secret(local_site, new_bot):
    assert await leaks(local_site, new_bot) == set()


async def test_a_leak_is_found(local_site, new_bot, monkeypatch):
    monkeypatch.setattr(VisibleCards, "face_up", with_the_last_card)
    assert await leaks(local_site, new_bot) == {"player", "watcher", "racer", "entrant"}
