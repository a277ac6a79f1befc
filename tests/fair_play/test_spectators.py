import asyncio

import pytest

from tests.support.lines import losing_line
from tests.support.racing import until


@pytest.fixture
def pair(site, new_bot):
    return new_bot(site), new_bot(site)


async def show(bot, game, watchable=True):
    response = await bot.post(f"/api/games/{game}/watchable", {"watchable": watchable})
    assert response.json()["watchable"] == watchable


async def look(bot, game):
    return (await bot.post(f"/api/games/{game}/look", {})).status_code


async def is_shut_out(bot, game):
    paths = (f"/api/games/{game}", f"/api/games/{game}/replay", f"/game/{game}/record.txt")
    statuses = {(await bot.get(path)).status_code for path in paths}
    pages = [(await bot.get(f"/game/{game}{tail}")).text for tail in ("", "/replay")]
    first = (await bot.open(game)).received[0]
    return statuses == {403} and first["type"] == "error" and "piles" not in "".join(pages)


async def test_a_game_is_private_until_shown_and_then_a_look_must_be_agreed(pair):
    owner, viewer = pair
    tab = await owner.sit("penta")
    game = tab.state["game"]
    assert await look(viewer, game) == 403
    assert (await viewer.post(f"/api/games/{game}/watchable", {"watchable": True})).is_client_error
    await show(owner, game)
    assert await is_shut_out(viewer, game)
    assert await look(viewer, game) == 200

    watching = await viewer.open(game)
    await tab.play("d d")
    assert (await watching.reach(2))["piles"] == tab.state["piles"]
    assert (await watching.ask("d"))["code"] == "forbidden"
    assert not (await viewer.start(deal=tab.state["deal"]))["clean"]


async def test_a_spectator_is_cut_off_when_the_player_stops_showing(pair):
    owner, viewer = pair
    tab = await owner.sit("penta")
    game = tab.state["game"]
    await show(owner, game)
    await look(viewer, game)
    watching = await viewer.open(game)
    await show(owner, game, watchable=False)
    await until(watching.socket, lambda message: message.get("code") == "forbidden")
    await tab.play("d")
    assert (await watching.ask("sync"))["code"] == "forbidden"
    assert watching.state["version"] == 0


async def test_a_look_ends_the_clean_run_of_a_game_in_play(pair):
    owner, viewer = pair
    done = await (await owner.sit("penta")).play("d resign")
    own = await viewer.sit(deal=done["deal"])
    await own.play("d")
    assert await is_shut_out(viewer, done["game"])
    await look(viewer, done["game"])
    await until(own.socket, lambda state: not state["clean"])
    await own.play("resign")
    board = (await viewer.get(f"/api/deals/{done['deal']}/leaderboard?clean=1")).json()
    assert [entry["game"] for entry in board["entries"]] == [done["game"]]


async def test_who_has_finished_looks_freely_but_giving_up_at_once_is_not_finishing(pair):
    owner, viewer = pair
    done = await (await owner.sit("penta", daily=True)).play("d resign")
    await (await viewer.sit(deal=done["deal"])).play("resign")
    assert await look(viewer, done["game"]) == 403  # Today's daily is not even offered.
    assert await is_shut_out(viewer, done["game"])
    own = await (await viewer.sit(deal=done["deal"])).play("d resign")
    assert (await viewer.get(f"/api/games/{done['game']}/replay")).status_code == 200
    assert (await viewer.get(f"/api/games/{own['game']}")).json()["clean"]


async def test_a_loss_reopened_after_a_look_is_not_clean(pair):
    owner, viewer = pair
    number, line = losing_line()
    done = await (await owner.sit("penta", number=number)).play("d resign")
    own = await viewer.sit("penta", number=number)
    assert (await own.play([*line, "undo", "redo"]))["clean"]
    await viewer.get(f"/game/{done['game']}")
    assert not (await own.play("undo"))["clean"]
    assert not (await viewer.get(f"/api/games/{own.state['game']}")).json()["clean"]


async def test_a_deals_socket_tells_of_a_new_result(pair):
    owner, viewer = pair
    tab = await owner.sit("penta")
    socket = await viewer.connect(f"/ws/deals/{tab.state['deal']}")
    await until(socket, lambda message: message["games"] == 0)
    await asyncio.gather(tab.play("d resign"), until(socket, lambda message: message["games"] == 1))


async def test_a_spectator_resumes_when_the_game_is_shown_again(pair):
    owner, viewer = pair
    tab = await owner.sit("penta")
    game = tab.state["game"]
    await show(owner, game)
    await look(viewer, game)
    stayed = await viewer.open(game)
    await show(owner, game, watchable=False)
    await until(stayed.socket, lambda message: message.get("code") == "forbidden")
    reconnected = await viewer.open(game)
    assert reconnected.received[0]["code"] == "forbidden"
    await tab.play("d d")
    await show(owner, game)
    for watching in (stayed, reconnected):
        assert (await watching.receive())["piles"] == tab.state["piles"]
