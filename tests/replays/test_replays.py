import pytest

from games.engine.variants import EIGHT_OFF, PENTA
from games.models import Game
from tests.support.lines import winning_line
from tests.support.tables import dealt, played
from tests.support.visitors import play

NUMBER, LINE = winning_line("penta")


async def test_a_replay_holds_the_log_and_only_the_cards_that_were_drawn(local_site, new_bot):
    bot = new_bot(local_site)
    tab = await bot.sit("penta")
    drawn = (await tab.play("d d d"))["piles"]["w"]
    path = f"/api/games/{tab.state['game']}/replay"
    assert (await bot.get(path)).status_code == 400
    await tab.play("undo resign")
    replay = (await bot.get(path)).json()
    assert [event["do"] for event in replay["events"]] == "d d d undo resign".split()
    assert (replay["drawn"], replay["opening"]["stock"]) == (drawn, 101)


async def test_the_text_record_replays_to_its_result(local_site, new_bot):
    bot = new_bot(local_site)
    tab = await bot.sit("penta", number=NUMBER)
    await bot.post("/api/me", {"name": '<i>Zoë</i> "Q"'})
    await tab.play([*LINE[:50], "undo", "resign"])
    response = await bot.get(f"/game/{tab.state['game']}/record.txt")
    assert response.headers["content-type"] == "text/plain; charset=utf-8"
    head, actions = response.text.split("\n\n")
    fields = dict(line.split(": ", 1) for line in head.splitlines())
    game = played(dealt(PENTA, int(NUMBER)), actions)
    assert (fields["Player"], fields["Moves"]) == ('<i>Zoë</i> "Q"', "49")
    assert (fields["Result"], int(fields["Score"])) == (game.status, game.position.score)


async def test_the_text_record_shows_the_cells_that_were_dealt(local_site, new_bot):
    bot = new_bot(local_site)
    tab = await bot.sit("eight-off", number="1")
    await tab.play("t1-c2 resign")
    head, actions = (await bot.get(f"/game/{tab.state['game']}/record.txt")).text.split("\n\n")
    cells = [line for line in head.splitlines() if line.startswith("c")]
    last_four = EIGHT_OFF.shuffled(1)[48:]
    assert cells == [f"c{n}: {card}" for n, card in zip((1, 3, 5, 7), last_four, strict=True)]
    assert actions == "t1-c2 resign\n"


@pytest.mark.django_db
def test_the_text_record_is_the_same_in_every_language(client):
    path = f"/game/{play(client, 'd resign').code}/record.txt"
    assert client.get(path, headers={"Accept-Language": "de"}).text == client.get(path).text


@pytest.mark.django_db
def test_the_replay_of_an_offline_game_claims_no_time(client):
    game = play(client, "d resign")
    Game.objects.filter(pk=game.pk).update(is_offline=True)
    assert client.get(f"/api/games/{game.code}/replay").json()["offline"] is True
    assert "\nSeconds: unknown\n" in client.get(f"/game/{game.code}/record.txt").text
