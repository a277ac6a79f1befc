from games.engine.variants import PENTA
from tests.support.lines import winning_line
from tests.support.tables import dealt, played

NUMBER, LINE = winning_line("penta")


async def test_a_replay_holds_the_log_and_only_the_cards_that_were_drawn(server, new_bot):
    bot = new_bot(server)
    tab = await bot.sit("penta")
    drawn = (await tab.play("d d d"))["piles"]["w"]
    path = f"/api/games/{tab.state['game']}/replay"
    assert (await bot.get(path)).status_code == 400
    await tab.play("undo resign")
    replay = (await bot.get(path)).json()
    assert [event["do"] for event in replay["events"]] == "d d d undo resign".split()
    assert (replay["drawn"], replay["opening"]["stock"]) == (drawn, 101)


async def test_the_text_record_replays_to_its_result(server, new_bot):
    bot = new_bot(server)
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


async def test_a_challenge_runs_the_senders_score_at_the_same_card(server, new_bot):
    sender, friend = new_bot(server), new_bot(server)
    sent = await sender.sit("penta", number=NUMBER)
    await sent.play(["d", "undo", *LINE[:60], "resign"])
    pace = {state["stock"]: state["score"] for state in sent.received}
    deal, game, score = (sent.state[key] for key in ("deal", "game", "score"))

    page = (await friend.get(f"/deal/{deal}?beat={game}")).text
    assert f"<h1>Beat {score} in 60 moves</h1>" in page
    tab = await friend.sit(deal=deal, beat=game)
    await tab.play("d " * 50)
    for state in tab.received:
        assert state["challenge"]["pace"] == pace.get(state["stock"], score)
    assert len(set(pace.values())) > 3
    assert tab.state["clean"]


async def test_a_challenge_from_another_deal_or_an_open_game_is_a_plain_link(server, new_bot):
    sender, friend = new_bot(server), new_bot(server)
    elsewhere = await (await sender.sit("penta")).play("d resign")
    unfinished = await (await sender.sit("penta")).play("d")
    for game in (elsewhere["game"], unfinished["game"], "nonsense"):
        assert (await friend.start(deal=unfinished["deal"], beat=game))["challenge"] is None
        assert "Beat" not in (await friend.get(f"/deal/{unfinished['deal']}?beat={game}")).text
