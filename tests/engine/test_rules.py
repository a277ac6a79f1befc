from dataclasses import replace

import pytest

from games.engine import moves
from games.engine.errors import IllegalMoveError, MalformedInputError
from games.engine.variants import (
    FORTY_THIEVES,
    PENTA,
    PENTA_FIVES,
    SIXTY_THIEVES,
    VARIANTS,
    find_variant,
    offer,
)
from tests.support.tables import dealt, table


@pytest.mark.parametrize(
    ("variant", "columns", "rows", "foundations", "stock"),
    [
        (SIXTY_THIEVES, 12, 5, 12, 96),
        (PENTA, 3, 1, 4, 101),
        (FORTY_THIEVES, 10, 4, 8, 64),
        (PENTA_FIVES, 6, 1, 8, 98),
    ],
)
def test_the_opening_table(variant, columns, rows, foundations, stock):
    position = dealt(variant, 617).position
    assert list(map(len, position.piles)) == [0] + [rows] * columns + [0] * foundations
    assert position.stock_left == variant.stock_count == stock


@pytest.mark.parametrize(
    ("variant", "pile", "top", "taken"),
    [
        (SIXTY_THIEVES, "t1", "9D", "8D"),
        (SIXTY_THIEVES, "t12", "2C", "AC"),
        (SIXTY_THIEVES, "t1", "AC", ""),
        (SIXTY_THIEVES, "f1", "", "AC AD AH AS"),
        (SIXTY_THIEVES, "f12", "9H", "TH"),
        (SIXTY_THIEVES, "f1", "KH", ""),
        (PENTA, "t3", "9D", "8C 8D 8H 8S"),
        (PENTA, "t1", "AD", ""),
        (PENTA, "f4", "", "AC AD AH AS"),
        (PENTA, "f1", "QD", "KC KD KH KS"),
        (PENTA, "f1", "KD", "AC AD AH AS"),
        (FORTY_THIEVES, "t10", "9D", "8D"),
        (FORTY_THIEVES, "t1", "AC", ""),
        (FORTY_THIEVES, "f8", "", "AC AD AH AS"),
        (FORTY_THIEVES, "f1", "9H", "TH"),
        (FORTY_THIEVES, "f1", "KH", ""),
        (PENTA_FIVES, "t3", "9D", "8C 8D 8H 8S"),
        (PENTA_FIVES, "t1", "AD", "KC KD KH KS"),
        (PENTA_FIVES, "t4", "9D", "TC TD TH TS"),
        (PENTA_FIVES, "t6", "KD", "AC AD AH AS"),
        (PENTA_FIVES, "f1", "", "5C 5D 5H 5S"),
        (PENTA_FIVES, "f8", "", "5C 5D 5H 5S"),
    ],
)
def test_what_a_pile_takes(variant, pile, top, taken):
    assert cards_taken(variant, pile, top) == taken.split()


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_what_an_empty_column_takes(variant):
    kings = "eight-off klondike klondike-3 scorpion yukon russian-solitaire".split()
    expected = 0 if variant.id in ("golf", "tripeaks", "pyramid") else 52
    assert len(cards_taken(variant, "t2", "")) == (4 if variant.id in kings else expected)


def cards_taken(variant, pile, top):
    deck = sorted(rank + suit for rank in "A23456789TJQK" for suit in "CDHS")
    return [
        card
        for card in deck
        if f"w-{pile}" in moves.legal_moves(table(variant, w=card, **{pile: top}))
    ]


@pytest.mark.parametrize("number", range(1, 9))
def test_a_penta_fives_foundation_goes_round_the_corner_and_stops_at_thirteen(number):
    ranks, top = "", ""
    while (taken := cards_taken(PENTA_FIVES, f"f{number}", top)) and len(ranks) < 20:
        assert [card[1] for card in taken] == list("CDHS")
        top = taken[len(ranks) % 4]
        ranks += top[0]
    assert ranks == ("56789TJQKA234" if number <= 4 else "5432AKQJT9876")


def test_only_the_top_card_of_a_run_moves():
    position = table(SIXTY_THIEVES, t1="8D 7D", t2="9D")
    assert "t1-t2" not in moves.legal_moves(position)
    assert moves.make(position, "t1-t3") == table(SIXTY_THIEVES, t1="8D", t2="9D", t3="7D")


def test_a_draw_turns_the_next_card_onto_the_waste():
    position = moves.make(table(PENTA, w="5C", stock="9H 2S"), "d")
    assert (position.piles[0], position.stock_left) == (("5C", "9H"), 1)


def test_f_alone_means_the_lowest_foundation_that_takes_the_card():
    position = table(PENTA, w="2S", f1="AH 2H", f3="AC", f4="AS")
    assert moves.check(position, "w-f") == "w-f3"


@pytest.mark.parametrize(
    ("variant", "move", "message"),
    [
        (SIXTY_THIEVES, "w-t1", "Columns build down by suit: the 9♦ takes only an 8♦"),
        (SIXTY_THIEVES, "w-t2", "Columns build down by suit: nothing goes on an Ace"),
        (SIXTY_THIEVES, "w-f1", "Foundations build up by suit: the A♥ takes only a 2♥"),
        (SIXTY_THIEVES, "w-f2", "An empty foundation takes only an Ace"),
        (PENTA, "w-t1", "Columns build down in any suit: the 9♦ takes only an 8"),
        (PENTA, "w-f1", "Foundations build up in any suit: the A♥ takes only a 2"),
        (FORTY_THIEVES, "w-t1", "Columns build down by suit: the 9♦ takes only an 8♦"),
        (PENTA, "w-f", "No foundation takes the 10♠ yet"),
        (PENTA, "f1-t3", "A card on a foundation stays there"),
        (PENTA, "t1-w", "Only the stock deals to the waste"),
        (PENTA, "t1-t1", "That card is already there"),
        (PENTA, "t3-t1", "Column 3 is empty"),
        (PENTA, "w-t4", "There is no pile t4: Penta has 3 columns and 4 foundations"),
        (PENTA, "t0-t1", "There is no pile t0: Penta has 3 columns and 4 foundations"),
        (PENTA, "d", "The stock is empty, and there is no redeal"),
    ],
)
def test_a_refusal_says_why(variant, move, message):
    with pytest.raises(IllegalMoveError) as refusal:
        moves.check(table(variant, w="TS", t1="9D", t2="AC", f1="AH"), move)
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    ("pile", "top", "message"),
    [
        ("t1", "AD", "This column builds down in any suit: the A♦ takes only a King"),
        ("t4", "KD", "This column builds up in any suit: the K♦ takes only an Ace"),
        ("f1", "5H", "This foundation builds up in any suit: the 5♥ takes only a 6"),
        ("f5", "5H", "This foundation builds down in any suit: the 5♥ takes only a 4"),
        ("f4", "4H", "This foundation builds up in any suit: nothing goes on a 4"),
        ("f8", "", "This foundation starts with a 5"),
    ],
)
def test_where_piles_differ_a_refusal_speaks_of_the_one_pile(pile, top, message):
    with pytest.raises(IllegalMoveError) as refusal:
        moves.check(table(PENTA_FIVES, w="TS", **{pile: top}), f"w-{pile}")
    assert str(refusal.value) == message


def test_piles_with_one_rule_are_named_together():
    down, up = PENTA_FIVES.columns[0], PENTA_FIVES.columns[-1]
    mixed = replace(PENTA, columns=(up, down, down, up, up, up))
    subjects = ["column 1 builds", "columns 2 and 3 build", "columns 4 to 6 build"]
    assert [group.subject for group in mixed.column_groups] == subjects
    assert [group.subject for group in mixed.foundation_groups] == ["foundations build"]


def test_the_main_games_come_first():
    assert [variant for variant in VARIANTS.values() if variant.is_main] == [SIXTY_THIEVES, PENTA]
    assert list(VARIANTS)[:2] == ["sixty-thieves", "penta"]


def test_a_new_game_cannot_take_the_id_of_another():
    with pytest.raises(ValueError, match="Two games have the id penta"):
        offer(replace(PENTA, rows=2))
    assert VARIANTS["penta"] is PENTA


def test_a_variant_is_found_by_id_or_name():
    assert find_variant(" Sixty  Thieves ") is find_variant("sixty_thieves") is SIXTY_THIEVES
    with pytest.raises(MalformedInputError, match="sixty-thieves, penta"):
        find_variant("canfield")
