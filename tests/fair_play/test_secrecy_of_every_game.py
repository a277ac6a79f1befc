"""In no game does an answer depend on a card that has not been revealed. See `test_secrecy.py`.

Here the unseen cards trade places, because a player may know which cards are still missing.
"""

import random

import pytest
from django.test import Client

from games.engine import moves
from games.engine.game import Game as EngineGame
from games.engine.game import Status
from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.fair_play import visible
from games.models import Deal, Finding
from games.solver.solution import Solution, Verdict
from games.workers import lines, solving
from tests.fair_play.scene import Call, post
from tests.fair_play.test_secrecy import answer_to
from tests.support.lines import winning_line
from tests.support.tables import dealt, played
from tests.support.visitors import play

WITH_SECRETS = [variant for variant in VARIANTS.values() if not variant.is_open]
each_game = pytest.mark.parametrize("variant", WITH_SECRETS, ids=lambda each: each.id)


def short_game(variant, reveals=3):
    """The cards, the same with those unseen in other places, and a line that ends on an undo."""
    cards, rng = variant.shuffled(2), random.Random(0)
    game, line = EngineGame(Position.deal(variant, cards), is_new=True), []
    while reveals and game.legal_moves and len(line) < 30:
        revealing = [move for move in game.legal_moves if moves.reveals(game.position, move)]
        line.append(max(revealing) if revealing else rng.choice(game.legal_moves))
        game, reveals = game.play(line[-1]), reveals - bool(revealing)
    return cards, with_other_secrets(cards, game.position), [*line, "undo"]


def with_other_secrets(cards, reached):
    places = Position.deal(reached.variant, range(len(cards)))
    unseen = list(places.stock[reached.stock_seen :])
    for pile, under in enumerate(places.face_down):
        unseen += [at for index, at in enumerate(under) if (pile, index) not in reached.turned_up]
    moved = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    return [cards[moved.get(at, at)] for at in range(len(cards))]


def leaking_paths(variant):
    cards, others, line = short_game(variant)
    deal = Deal.objects.create(variant=variant.id, sealed=True, seed="1", cards=" ".join(cards))
    owner, watcher = Client(), Client()
    ended = play(owner, [*line, "resign"], variant=variant.id, deal=deal.code)
    playing = play(owner, line, variant=variant.id, deal=deal.code)
    post(owner, f"/api/games/{playing.code}/watchable", watchable=True)
    post(watcher, f"/api/games/{playing.code}/look")
    advice = f"/api/games/{playing.code}/advice"
    calls = [
        Call(owner, f"/game/{playing.code}"),
        Call(owner, advice, {"version": playing.version}),
        Call(owner, advice, {"version": playing.version, "ask": "coach"}),
        Call(owner, f"/api/games/{ended.code}/analysis", {}),
        Call(owner, f"/api/games/{ended.code}/review", {}, times=3),
        Call(owner, f"/api/games/{ended.code}/retry", {"version": 1}),
        Call(watcher, f"/api/games/{playing.code}"),
        Call(watcher, f"/api/games/{ended.code}/replay"),
        Call(watcher, f"/game/{ended.code}/record.txt"),
        Call(watcher, f"/deal/{deal.code}"),
        Call(watcher, f"/deal/{deal.code}/preview.png"),
        Call(watcher, "/api/games", {"deal": deal.code, "beat": ended.code}),
    ]
    before = [answer_to(call) for call in calls]
    Deal.objects.update(seed="2", cards=" ".join(others))
    changed = (call for call, text in zip(calls, before, strict=True) if answer_to(call) != text)
    return {call.path.rpartition("/")[2] for call in changed}


@pytest.fixture
def no_solver(db, clock, monkeypatch):
    """Its advice depends on the secrets by design. Nothing else in its answers may."""
    clock.set("2026-12-25T12:00")
    monkeypatch.setattr(solving, "solve", lambda *given: Solution(Verdict.UNKNOWN, (), 0))


@pytest.mark.sqlite_only
@each_game
def test_no_answer_depends_on_an_unseen_card(variant, no_solver):
    assert leaking_paths(variant) == set()


def test_a_face_down_card_in_a_replay_is_found(no_solver, monkeypatch):
    monkeypatch.setattr(
        visible,
        "_with_revealed",
        lambda position, *rest: visible.VisibleCards.face_up(position)._replace(
            turned_up=position.face_down
        ),
    )
    assert leaking_paths(VARIANTS["yukon"]) == {"replay", "record.txt"}


async def test_no_state_or_refusal_depends_on_an_unseen_card(local_site, new_bot):
    for variant in WITH_SECRETS:
        cards, others, line = short_game(variant)
        refused = ["t7-t1:9", "t7-t2:2", "t2-w", "t2-f1", "t1+t2", "t3-t4"]
        code, heard = (await new_bot(local_site).start(variant.id))["deal"], []
        for order in (cards, others):
            local_site.data.query(
                "UPDATE games_deal SET cards = ? WHERE code = ?", " ".join(order), code
            )
            tab = await new_bot(local_site).sit(deal=code)
            opening = tab.state["legal"]
            actions = [*(move for move in refused if move not in opening), *line]
            answers = [await tab.ask(do, id=str(n)) for n, do in enumerate(actions)]
            heard.append(
                [each | dict.fromkeys(("game", "seconds", "moved_at")) for each in answers]
            )
        assert heard[0] == heard[1], variant.id
        assert {each["type"] for each in heard[0]} == {"state", "error"}


@pytest.mark.parametrize("variant", ["klondike-3", "yukon", "scorpion", "tripeaks"])
def test_a_loss_does_not_depend_on_the_face_down_cards(variant):
    variant, rng, losses = VARIANTS[variant], random.Random(0), 0
    for number in range(1, 5):
        cards = variant.shuffled(number)
        game = EngineGame(Position.deal(variant, cards), is_new=True)
        while game.legal_moves and game.move_count < 80:
            game = game.play(rng.choice(game.legal_moves))
        other = EngineGame(Position.deal(variant, with_other_secrets(cards, game.position)))
        for move in game.line:
            other = other.replay(move)
        assert (other.status, other.position.piles) == (game.status, game.position.piles)
        losses += game.status is Status.LOST and other.position != game.position
    assert losses


def test_a_review_shows_a_win_only_to_one_who_has_seen_the_face_down_cards(client, no_solver):
    number, line = winning_line("yukon")
    start = dealt(VARIANTS["yukon"], int(number))
    early, late = (
        play(client, [*line[:n], "resign"], variant="yukon", number=number) for n in (1, -1)
    )
    stored = lines.stored(start.position, played(start, line).line)
    Finding.objects.create(deal=early.deal, key="", verdict=Verdict.WINNABLE, score=52, **stored)
    first, second = (post(client, f"/api/games/{game.code}/review") for game in (early, late))
    assert (first["verdict"], first["win"]) == ("winnable", None)
    assert (second["win"]["moves"], len(second["win"]["turned_up"]["t7"])) == (line[-1:], 6)
