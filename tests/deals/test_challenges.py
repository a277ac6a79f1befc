from tests.support.lines import winning_line

NUMBER, LINE = winning_line("penta")


async def test_a_challenge_runs_the_senders_score_at_the_same_card(local_site, new_bot):
    sender, friend = new_bot(local_site), new_bot(local_site)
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


async def test_a_challenge_from_another_deal_or_an_open_game_is_a_plain_link(local_site, new_bot):
    sender, friend = new_bot(local_site), new_bot(local_site)
    elsewhere = await (await sender.sit("penta")).play("d resign")
    unfinished = await (await sender.sit("penta")).play("d")
    for game in (elsewhere["game"], unfinished["game"], "nonsense"):
        assert (await friend.start(deal=unfinished["deal"], beat=game))["challenge"] is None
        assert "Beat" not in (await friend.get(f"/deal/{unfinished['deal']}?beat={game}")).text
