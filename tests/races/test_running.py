import asyncio
import json
import re

from tests.support.racing import FIRST_POINT, WINNING_LINE, act, finished, start, until


async def test_all_get_the_same_cards_and_see_scores_but_no_rivals_card(bots):
    code, games = await start(bots[:2])
    tabs = [await bot.open(game) for bot, game in zip(bots, games, strict=False)]
    assert tabs[0].state["piles"] == tabs[1].state["piles"]
    socket = await bots[1].connect(f"/ws/races/{code}")
    await tabs[0].play(FIRST_POINT)
    race = await until(socket, lambda race: race["players"][0]["score"] == 1)
    assert [(each["rank"], each["game"]) for each in race["players"]] == [(1, None), (2, None)]
    assert not re.search(r'"[2-9TJQKA][CDHS]"', json.dumps(race))


async def test_a_running_race_is_hidden_by_every_way_in(bots):
    code, games = await start(bots[:2])
    loser = await bots[0].open(games[0])
    deal = (await loser.play("d resign"))["deal"]
    for bot in bots[1:]:
        for path in ("/api/games/{}", "/api/games/{}/replay", "/game/{}/record.txt"):
            assert (await bot.get(path.format(games[0]))).status_code == 403
        assert (await bot.post(f"/api/games/{games[0]}/look", {})).status_code == 403
        assert "This race is still on" in (await bot.get(f"/game/{games[0]}")).text
        assert (await bot.open(games[0])).received[0]["code"] == "forbidden"
        assert (await bot.get(f"/deal/{deal}")).headers["location"] == f"/race/{code}"
        assert (await bot.get(f"/deal/{deal}/preview.png")).status_code == 404
    for bot in (bots[0], bots[2]):
        assert (await bot.post("/api/games", {"deal": deal})).status_code == 403
    assert (await bots[0].open(games[1])).state["status"] == "playing"  # They have stopped.


async def test_no_hint_and_no_undo_of_a_draw(bots):
    _, games = await start(bots[:2])
    tab = await bots[0].open(games[0])
    await tab.play(FIRST_POINT)
    assert (await tab.ask("hint"))["code"] == "forbidden"
    assert (await tab.ask("undo"))["score"] == 0
    await tab.play("d")
    await tab.ask(tab.state["legal"][-1], auto=True)
    assert tab.state["undo"] == []
    assert (await tab.ask("undo"))["message"] == "A draw cannot be undone in a race"


async def test_a_win_ends_it_for_all_and_the_deal_opens(bots):
    code, games = await start(bots)
    slow = await bots[1].open(games[1])
    await slow.play(FIRST_POINT)
    await bots[0].play(games[0], WINNING_LINE)
    assert (await slow.reach(len(FIRST_POINT) + 1))["status"] == "resigned"
    assert (await slow.ask("d"))["code"] == "finished"
    race = await finished(bots[1], code)
    results = [(each["rank"], each["score"], each["status"]) for each in race["players"]]
    assert results == [(1, 104, "won"), (2, 1, "resigned"), (3, 0, "resigned")]
    lines = (await bots[2].get(f"/api/races/{code}/chart")).json()["lines"]
    assert [[score for _, score in line] for line in lines] == [list(range(105)), [0, 1], [0]]
    assert not (await bots[1].start(deal=race["deal"]))["clean"]


async def test_equal_scores_go_to_who_was_first_whatever_the_moves(bots):
    code, games = await start(bots[:2])
    await bots[1].play(games[1], [*FIRST_POINT, "d", "d"])
    await bots[0].play(games[0], [*FIRST_POINT, "resign"])
    await bots[1].play(games[1], "resign")
    race = await finished(bots[1], code)
    assert [(each["rank"], each["mine"]) for each in race["players"]] == [(1, True), (2, False)]


async def test_time_runs_from_the_common_start(bots):
    _, games = await start(bots[:2])
    await asyncio.sleep(0.5)
    assert (await bots[0].play(games[0], "d"))["seconds"] >= 0.5


async def test_a_rematch_is_one_race_that_starts_when_all_have_come(bots):
    code, games = await start(bots[:2], minutes=7)
    assert (await bots[0].post(f"/api/races/{code}/rematch", {})).status_code == 400
    for bot, game in zip(bots, games, strict=False):
        await bot.play(game, "resign")
    await bots[2].start("penta")
    assert (await bots[2].post(f"/api/races/{code}/rematch", {})).status_code == 403
    again = await asyncio.gather(*(act(bot, f"/{code}/rematch") for bot in bots[:2]))
    assert again[0]["code"] == again[1]["code"] == (await finished(bots[0], code))["rematch"]
    assert (again[0]["minutes"], any(race["starts_at"] for race in again)) == (7, True)
