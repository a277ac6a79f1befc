from dataclasses import replace

import pytest

from games.engine.dead_end import search_dead_end
from games.engine.errors import GameOverError
from games.engine.game import Game, Status
from games.engine.variants import PENTA, PENTA_FIVES, SIXTY_THIEVES, VARIANTS
from tests.support.lines import winning_line
from tests.support.tables import dealt, played, table

KINGS = {f"t{n}": "KC" for n in range(1, 13)}


def thieves(**piles):
    return Game(table(SIXTY_THIEVES, **KINGS | piles))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_winning_line_wins_on_its_last_move(variant):
    number, line = winning_line(variant.id)
    almost = played(dealt(variant, int(number)), line[:-1])
    won = played(almost, line[-1:])

    assert (almost.status, won.status) == (Status.PLAYING, Status.WON)
    assert (won.position.score, won.move_count) == (variant.goal, len(line))
    with pytest.raises(GameOverError, match="won"):
        won.play("undo")


def test_a_two_step_way_to_a_foundation_is_not_lost():
    game = thieves(t1="AH 4D 5S", t2="6S", t3="5D")
    assert game.status is Status.PLAYING
    assert played(game, "t1-t2 t1-t3 t1-f").position.score == 1


def test_a_card_that_can_only_hop_between_columns_is_lost():
    game = thieves(t1="AH 6S 5S", t2="6S", f1="AD 2D")
    assert (game.status, game.position.score, game.legal_moves) == (Status.LOST, 2, [])


def test_a_way_through_the_waste_is_not_lost():
    assert Game(table(PENTA, w="AS 7D 8H", t1="9C", t2="KC", t3="KD")).status is Status.PLAYING
    assert Game(table(PENTA, w="AS 8D 8H", t1="9C", t2="KC", t3="KD")).status is Status.LOST


@pytest.mark.parametrize(
    ("piles", "status"),
    [
        ({"w": "5S 8H", "t1": "9C"}, Status.PLAYING),
        ({"w": "5S 8H", "t4": "9C"}, Status.LOST),
        ({"w": "5S 8H", "t4": "7C"}, Status.PLAYING),
        ({"w": "5S KH", "t1": "AC"}, Status.PLAYING),
        ({"w": "5S KH", "t4": "AC"}, Status.LOST),
    ],
)
def test_a_way_on_depends_on_the_direction_of_a_column(piles, status):
    threes = {f"t{n}": "3C" for n in range(1, 7)}
    assert Game(table(PENTA_FIVES, **threes | piles)).status is status


def test_a_card_may_have_to_cross_to_a_column_of_the_other_direction():
    # Only on the left does the 7 take the 6, and only then is the right column free for the Jack.
    pair = replace(PENTA_FIVES, columns=PENTA_FIVES.columns[2:4])
    assert Game(table(pair, w="5S JH 6H", t2="7C")).status is Status.PLAYING
    assert Game(table(pair, w="5S JH 6H", t2="8C")).status is Status.LOST


def test_a_game_with_a_card_in_the_stock_is_not_lost():
    game = thieves(stock="9H")
    assert (game.status, game.play("d").status) == (Status.PLAYING, Status.LOST)


def test_only_undo_reopens_a_lost_game():
    lost = thieves(stock="9H").play("d")
    for action in ("d", "w-t1", "redo", "resign"):
        with pytest.raises(GameOverError, match="No card can reach a foundation"):
            lost.play(action)
    assert lost.play("undo").status is Status.PLAYING


def test_resigning_is_final_and_keeps_the_score():
    game = played(dealt(SIXTY_THIEVES, 1), "t1-f resign")
    assert (game.status, game.position.score, game.move_count) == (Status.RESIGNED, 1, 1)
    assert (game.legal_moves, game.undoable) == ([], ())
    with pytest.raises(GameOverError, match="resigned"):
        game.play("undo")


def finish(search):
    """The search's verdict, and how often it paused."""
    pauses = 0
    try:
        while True:
            next(search)
            pauses += 1
    except StopIteration as end:
        return end.value, pauses


def test_a_long_search_pauses_and_out_of_budget_means_not_lost():
    aceless = table(SIXTY_THIEVES, w="9C 7C 5C 3C 9D 7D 5D 3D 4D 6D 8D 4C")
    is_lost, pauses = finish(search_dead_end(aceless))
    assert is_lost
    assert pauses > 1
    assert finish(search_dead_end(aceless, budget=10))[0] is False
