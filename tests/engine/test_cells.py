"""The games with cells: their deals, moves and endings."""

import random
from dataclasses import replace

import pytest

from games.engine import equivalence, moves
from games.engine.errors import IllegalMoveError, MalformedInputError
from games.engine.game import Game, Status
from games.engine.harmless import harmless_moves
from games.engine.notation import parse_action
from games.engine.shuffle import classic_deal, parse_deal_number
from games.engine.variants import BAKERS_GAME, EIGHT_OFF, FREECELL, PENTA, find_variant
from tests.support.tables import cell_endgame, dealt, played, reachable, table

FULL_CELLS = {"c1": "KS", "c2": "KH", "c3": "KD", "c4": "KC"}


def test_microsofts_numbers_reach_a_million_in_freecell_alone():
    assert FREECELL.shuffled(1_000_000) == classic_deal(1_000_000)
    assert FREECELL.shuffled(1_000_001) != classic_deal(1_000_001)
    assert BAKERS_GAME.shuffled(31_999) == classic_deal(31_999)
    assert BAKERS_GAME.shuffled(32_000) != classic_deal(32_000)
    assert parse_deal_number("MS 1,000,000", FREECELL.classic_numbers) == 1_000_000
    with pytest.raises(MalformedInputError, match="stop at 1000000"):
        parse_deal_number("ms1000001", FREECELL.classic_numbers)


@pytest.mark.parametrize("typed", ["Baker’s Game", " baker's  game", "BAKERS_GAME", "bakersgame"])
def test_a_name_is_found_as_people_type_it(typed):
    assert find_variant(typed) is BAKERS_GAME


@pytest.mark.parametrize(
    ("variant", "move", "message"),
    [
        (
            FREECELL,
            "t2-t1",
            "Columns build down in alternating colours: the 9♦ takes only a black 8",
        ),
        (BAKERS_GAME, "t3-t1", "Columns build down by suit: the 9♦ takes only an 8♦"),
        (EIGHT_OFF, "t1-t4", "An empty column takes only a King"),
        (FREECELL, "t1-c1", "A cell holds only one card"),
        (FREECELL, "c1-c2", "A card leaves its cell only for a column or a foundation"),
        (FREECELL, "c2-t1", "Cell 2 is empty"),
        (
            FREECELL,
            "t1-c5",
            "There is no pile c5: FreeCell has 8 columns, 4 cells and 4 foundations",
        ),
        (FREECELL, "d", "FreeCell has no stock"),
        (FREECELL, "w-t1", "FreeCell has no waste"),
    ],
)
def test_a_refusal_says_why(variant, move, message):
    position = table(variant, t1="9D", t2="8D", t3="8S", c1="QH")
    with pytest.raises(IllegalMoveError) as refusal:
        moves.check(position, move)
    assert str(refusal.value) == message


def test_another_games_notation_is_explained():
    with pytest.raises(MalformedInputError, match=r"one at a time\. Write each move as t1-t4$"):
        dealt(FREECELL, 1).play(parse_action("T1 - T4 : 3"))
    with pytest.raises(MalformedInputError, match="removes no pairs"):
        dealt(FREECELL, 1).play(parse_action("t22+w"))
    with pytest.raises(IllegalMoveError, match="no pile c1: Penta has 3 columns and"):
        dealt(PENTA, 1).play(parse_action("t1 c1"))


def test_a_game_goes_on_while_moves_into_cells_lead_somewhere():
    columns = {f"t{n}": "9S" for n in range(2, 9)}
    cells = FULL_CELLS | {"c4": ""}
    # The Ace lies deeper than the free cells reach.
    game = Game(table(FREECELL, t1="AS 8H 5C", **columns, **cells))
    assert {move[-2] for move in game.legal_moves} == {"c"}
    assert game.status is Status.PLAYING
    assert played(game, "t1-c4 t1-t2 t1-f").position.score == 1
    assert Game(table(FREECELL, t1="AS 8H 5C", **columns, **FULL_CELLS)).status is Status.LOST


def test_circular_moves_do_not_keep_a_game_alive():
    columns = {f"t{n}": "AS 5D" for n in range(3, 9)}
    position = table(FREECELL, t1="AH 9S 8H", t2="AD 9C", **columns, **FULL_CELLS)
    assert moves.legal_moves(position) == ["t1-t2"]
    assert Game(position).status is Status.LOST


@pytest.mark.parametrize("variant", [FREECELL, BAKERS_GAME, EIGHT_OFF], ids=lambda each: each.id)
def test_lost_means_that_no_sequence_of_moves_scores(variant):
    small, seen = (
        replace(variant, columns=variant.columns[:3], rows=18, cells=1, dealt_cells=()),
        set(),
    )
    for seed in range(60):
        position = cell_endgame(small, 14, random.Random(seed))
        can_score = any(each.score > position.score for each in reachable(position))
        assert (Game(position).status is Status.LOST) == (not can_score), seed
        seen.add(can_score)
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("home", "card", "is_harmless"),
    [
        ({"f1": "AH"}, "2H", True),  # An Ace never needs a place.
        ({"f1": "AH 2H", "f2": "AS"}, "3H", False),  # The 2♣ may need it.
        ({"f1": "AH 2H", "f2": "AS", "f3": "AC"}, "3H", True),
        (
            {"f1": "AH 2H 3H", "f2": "AS 2S", "f3": "AC 2C"},
            "4H",
            False,
        ),  # For a black 3, and the 2♦.
        ({"f1": "AH 2H 3H", "f2": "AS 2S", "f3": "AC 2C", "f4": "AD"}, "4H", True),
    ],
)
def test_a_card_is_harmless_once_those_that_could_use_it_can_go_home(home, card, is_harmless):
    position = table(FREECELL, c1=card, **home)
    assert harmless_moves(position, moves.legal_moves(position)) == ["c1-f1"] * is_harmless


def test_the_order_of_the_cells_makes_no_difference_but_a_colour_does():
    key = equivalence.key
    assert key(table(FREECELL, c1="5H", t1="9S")) == key(table(FREECELL, c3="5H", t2="9S"))
    assert key(table(FREECELL, c1="5H")) != key(table(FREECELL, t1="5H"))
    assert key(table(FREECELL, c1="5H")) != key(table(FREECELL, c1="5S"))


@pytest.mark.parametrize("changes", [{"decks": 2}, {"rows": 5}, {"lifts": "run"}, {"cells": 13}])
def test_a_declaration_that_the_solver_cannot_play_is_refused(changes):
    with pytest.raises(ValueError, match="with cells"):
        replace(FREECELL, **changes)


def test_a_variant_describes_its_piles_in_english():
    piles = (0, FREECELL.cell_piles[1])
    assert [FREECELL.describe(pile) for pile in piles] == ["the waste", "cell 2"]
