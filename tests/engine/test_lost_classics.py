"""When a game with face-down cards, runs, pairs or redeals is lost."""

import random
from dataclasses import replace

import pytest

from games.engine import moves
from games.engine.dead_end.easier import is_stuck
from games.engine.game import Game, Status
from games.engine.variants import VARIANTS
from tests.support.tables import dealt, played, table

BLOCKED = {"t1": "#AC 2C", "t2": "#AH 5D"}


def status(variant, line="", stock="", **piles):
    return played(Game(table(VARIANTS[variant], stock, **piles)), line).status


def test_a_stock_with_nothing_to_play_is_lost_once_it_has_been_seen():
    assert status("klondike", "d", "9C 7D", **BLOCKED) is Status.PLAYING
    assert status("klondike", "d d", "9C 7D", **BLOCKED) is Status.LOST


def test_a_card_under_the_waste_counts_only_if_a_draw_can_turn_it_up():
    assert status("klondike", w="9C AD 7D", **BLOCKED) is Status.PLAYING
    assert status("klondike-3", w="9C AD 7D", **BLOCKED) is Status.LOST
    assert status("klondike-3", w="9C 7D AD 7H", **BLOCKED) is Status.PLAYING


def test_a_card_brought_back_keeps_a_game_alive_only_if_it_leads_on():
    assert status("klondike", t1="#9D 2C", t2="4S", f1="AH 2H 3H") is Status.PLAYING
    assert status("klondike", t1="#9D 2D", t2="4S", f1="AH 2H 3H") is Status.LOST


def test_scoring_a_card_again_is_no_progress():
    piles = {"t1": "#9D 2C", "t2": "4S", "f1": "AH 2H 3H"}
    assert status("klondike", "f1-t2", **piles) is Status.PLAYING
    assert status("klondike", "f1-t2 t1-t2", **piles, t3="3D") is Status.LOST
    assert status("klondike", t1="9D", t2="4S 3H 2C", t3="3D", f1="AH 2H") is Status.PLAYING


def test_only_circular_moves_lose_yukon():
    piles = {"t1": "#AS 9S 8H", "t2": "#AC 9C"}
    assert moves.legal_moves(table(VARIANTS["yukon"], **piles)) == ["t1-t2"]
    assert status("yukon", **piles) is Status.LOST
    assert status("yukon", **piles, t3="TD") is Status.PLAYING


def test_a_pyramid_with_no_pair_in_reach_is_lost_before_its_redeals():
    assert status("pyramid", w="2C 9C 4D", t22="8S") is Status.LOST
    assert status("pyramid", w="5C 9C 3D", t22="8S") is Status.PLAYING


def has_a_way_on(start, best, most=400):
    """By trying everything, or None if that is too much."""
    seen, waiting = {start}, [start]
    while waiting and len(seen) < most:
        position = waiting.pop()
        for move in moves.legal_moves(position):
            after = moves.make(position, move)
            if after.score > best or after.revealed > start.revealed:
                return True
            after = (
                after._replace(redeals=1)
                if after.redeals and start.variant.stock.redeals is None
                else after
            )
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return None if waiting else False


@pytest.mark.parametrize(
    "variant", ["klondike-3", "yukon", "scorpion", "spider-4", "tripeaks", "pyramid", "josephine"]
)
def test_the_verdict_agrees_with_plain_search(variant):
    rng, verdicts = random.Random(1), []
    for number in range(1, 13):
        game = dealt(VARIANTS[variant], number)
        for step in range(150):
            game = game.replay(rng.choice(moves.legal_moves(game.position)))
            is_stuck = not moves.legal_moves(game.position)
            if step % 30 == 1 or is_stuck:
                verdicts.append(way := has_a_way_on(game.position, game.done.best_score))
                assert way is None or (game.status is Status.PLAYING) == way
            if is_stuck:
                break
    assert set(verdicts) >= {True, False}


def test_the_easier_game_is_never_stuck_where_the_real_one_has_a_way_on():
    """With one card to a draw, which allows every line that three do."""
    rng, verdicts = random.Random(2), set()
    for number in range(1, 31):
        position = dealt(VARIANTS["klondike"], number).position
        for step in range(300):
            legal = moves.legal_moves(position)
            eager = [m for m in legal if "-f" in m or (m != "d" and moves.reveals(position, m))]
            position = moves.make(position, rng.choice(eager or legal))
            if position.redeals and step % 20 == 0:
                verdicts.add((is_stuck(position), has_a_way_on(position, position.score, 40)))
    assert (True, True) not in verdicts
    assert {stuck for stuck, _ in verdicts} == {True, False}


@pytest.mark.parametrize("variant", ["spider-4", "scorpion", "yukon"])
def test_a_status_that_is_passed_on_is_the_one_that_a_search_gives(variant):
    rng, passed_on = random.Random(3), 0
    for number in range(1, 4):
        game = dealt(VARIANTS[variant], number)
        for _ in range(25):
            if game.status is Status.PLAYING:
                game = game.play(rng.choice([*game.legal_moves, *["undo"] * bool(game.undoable)]))
                passed_on += game.is_known_to_be_in_play
                assert replace(game).status is game.status
    assert passed_on > 5
