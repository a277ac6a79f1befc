from games.common import changes
from tests.support.racing import FIRST_POINT


async def test_a_tournament_hears_of_a_games_end_and_of_no_move(local_site, new_bot, monkeypatch):
    local_site.data.fill_pool("penta", 1)
    bot = new_bot(local_site)
    plan = {"name": "Friday night", "variant": "penta", "deals": 1, "hours": 1}
    code = (await bot.post("/api/tournaments", plan)).json()["code"]
    tab = await bot.open((await bot.post(f"/api/tournaments/{code}/play", {})).json()["game"])
    heard = []
    monkeypatch.setattr(changes, "publish_committed", lambda *topic: heard.append(topic))
    await tab.play(FIRST_POINT)
    assert heard == []
    await tab.play("resign")
    assert heard.count(("tournament", code)) == 1
