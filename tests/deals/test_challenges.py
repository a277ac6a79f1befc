import re
from html import unescape
from urllib.parse import unquote, urljoin

import pytest
from django.test import Client

from tests.support.lines import winning_line
from tests.support.visitors import play

NUMBER, LINE = winning_line("penta")


async def test_a_challenge_runs_the_senders_score_at_the_same_card(local_site, new_bot):
    sender, friend = new_bot(local_site), new_bot(local_site)
    sent = await sender.sit("penta", number=NUMBER)
    await sent.play(["d", "undo", *LINE[:60], "resign"])
    pace = {state["stock"]: state["score"] for state in sent.received}
    deal, game, score = (sent.state[key] for key in ("deal", "game", "score"))

    page = (await friend.get(f"/deal/{deal}?beat={game}")).text
    assert f"{score} of 104 cards</strong> in 60 moves" in page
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
        assert (
            "challenges you"
            not in (await friend.get(f"/deal/{unfinished['deal']}?beat={game}")).text
        )


@pytest.fixture
def sent(client, db):
    return play(client, "d d resign")


def link_to(game):
    return f"/deal/{game.deal.code}?beat={game.code}"


def answer(friend, sent, line):
    return play(friend, line, deal=sent.deal.code, beat=sent.code)


@pytest.mark.parametrize("ending", [".", "),", "”", "。", "…!", "%E2%80%8F", "*_", "'s", ".Good"])
def test_punctuation_after_the_link_keeps_the_challenge(sent, ending):
    friend = Client()
    assert "0 of 104 cards</strong> in 2 moves" in friend.get(link_to(sent) + ending).text
    assert play(friend, "", deal=sent.deal.code, beat=sent.code + unquote(ending)).challenge


def test_the_filters_and_another_try_keep_the_challenge(sent):
    friend = Client()
    tabs = re.search(
        r'aria-label="Which results">(.*?)</nav>', friend.get(link_to(sent)).text, re.S
    )
    links = [unescape(each) for each in re.findall(r'href="([^"]+)"', tabs[1])]
    pages = [friend.get(urljoin(link_to(sent), each)).text for each in links]
    assert ["0 of 104 cards</strong> in 2 moves" in page for page in pages] == [True, True]
    first = answer(friend, sent, "d d d resign")
    again = play(friend, "", deal=sent.deal.code)
    assert again != first
    assert (again.challenger, again.challenge) == (sent.player, first.challenge)


def test_both_players_get_both_scores_and_the_verdict(client, sent):
    lines = {"lost": "d d d resign", "won": "d undo d resign", "tied": "d d resign"}
    for verdict, line in lines.items():
        friend = Client()
        game = answer(friend, sent, line)
        standing = friend.get(f"/api/deals/{sent.deal.code}/standing?game={game.code}").json()
        assert standing["challenge"] == {
            "player": sent.player.name,
            "verdict": verdict,
            "mine": {
                "score": 0,
                "moves": game.moves,
                "seconds": game.seconds,
                "clean": game.is_clean,
            },
            "theirs": {"score": 0, "moves": 2, "seconds": 2, "clean": True},
        }
    answer(Client(), sent, "d")
    answers = client.get(f"/api/deals/{sent.deal.code}/standing").json()["answers"]
    assert [each["verdict"] for each in answers] == ["lost", "tied", "won"]


def test_ones_own_link_shows_the_answers_and_is_no_challenge(client, sent):
    assert "Nobody has answered yet" in client.get(link_to(sent)).text
    friend = answer(Client(), sent, "d undo d resign").player
    page = client.get(link_to(sent)).text
    assert f"<bdi>{friend.name}</bdi> beat you on moves." in page
    assert ("0 in 1 move (practice)" in page, "solitaire</h1>" in page) == (True, False)
    assert answer(client, sent, "").challenge is None
