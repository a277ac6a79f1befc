"""The rules of the games with face-down cards, runs, pairs and redeals."""

import pytest

from games.engine import moves
from games.engine.errors import IllegalMoveError, MalformedInputError
from games.engine.game import Game, Status
from games.engine.harmless import harmless_moves
from games.engine.moves.effects import Draw, Transfer, TurnUp
from games.engine.variants import VARIANTS, find_variant
from tests.support.tables import dealt, played, table


def game(variant, stock="", **piles):
    return Game(table(VARIANTS[variant], stock, **piles), is_new=True)


def pile(game, name):
    return " ".join(game.position.piles[game.position.variant.pile_index[name]])


def run(suit, ranks="KQJT98765432A"):
    return " ".join(rank + suit for rank in ranks)


FULL = {f"t{n}": "KH" for n in range(1, 11)}


@pytest.mark.parametrize(
    ("variant", "piles", "move", "message"),
    [
        ("klondike", {"t1": "#9S 8H 7C", "t2": "TD"}, "t1-t2:3", "A face-down card cannot move"),
        ("klondike", {"t1": "8H 7C", "t2": "9S"}, "t1-t2:3", "Column 1 does not have 3 cards"),
        ("klondike", {"t1": "QH"}, "t1-t2", "An empty column takes only a King"),
        ("klondike", {"w": "9S 8H", "t2": "TD"}, "w-t2:2", "Cards leave the waste one at a time"),
        ("klondike", {"t1": "2H AS", "f1": "AH"}, "t1-f:2", "go to foundation 1 one at a time"),
        ("klondike", {"f1": "AH"}, "f1-f2", "leaves its foundation only for a column"),
        ("klondike", {"f1": "AH", "t1": "2S"}, "f-t1", "Say which foundation"),
        ("klondike", {"t1": "KH"}, "d", "The stock and the waste are both empty"),
        ("yukon", {"f1": "AH", "t1": "2S"}, "f1-t1", "A card on a foundation stays there"),
        ("yukon", {}, "d", "Yukon has no stock"),
        (
            "spider-2",
            {"t1": "8H 7C", "t2": "9H"},
            "t1-t2:2",
            "only in a run that goes down by suit",
        ),
        ("spider-1", {"t1": "AC"}, "t1-f", "it goes by itself"),
        ("spider-1", {"t1": "AC"}, "t1-f1", "it goes by itself"),
        ("spider-1", {"t1": "AC"}, "w-t2", "has no waste"),
        ("spider-1", {"t1": run("C")[3:], "stock": "2C"}, "d", "Fill every empty column"),
        ("golf", {"t1": "AS", "w": "KH"}, "t1-w", "the K♥ takes only a Queen$"),
        ("golf", {"t1": "KS", "w": "AH"}, "t1-w", "the A♥ takes only a 2$"),
        ("golf", {"t1": "5S", "t2": "6S", "w": "AH"}, "t1-t2", "only onto the waste"),
        ("golf", {"t1": "AS", "w": "9H"}, "t1-f", "Golf has no foundations"),
        (
            "tripeaks",
            {"t10": "#8S", "t19": "2C", "w": "9H"},
            "t10-w",
            "^That card is still covered",
        ),
        ("tripeaks", {"t10": "#8S", "t19": "7C", "w": "9H"}, "t19-t10", "only onto the waste"),
        ("pyramid", {"t1": "KS", "t3": "2C"}, "t1-f", "The K♠ is still covered"),
        ("pyramid", {"t1": "JS", "t3": "2C"}, "t1+t3", "The J♠ is still covered"),
        ("pyramid", {"t22": "JS", "w": "3C"}, "t22+w", "add up to 14, not 13"),
        ("pyramid", {"t22": "JS"}, "t22+t22", "two different cards"),
        ("pyramid", {"t22": "JS"}, "t22-f", "Only a King leaves alone"),
        ("pyramid", {"t22": "JS"}, "t29-f", "Pyramid has 28 places and 1 foundation$"),
    ],
)
def test_a_refusal_says_why(variant, piles, move, message):
    with pytest.raises(IllegalMoveError, match=message):
        game(variant, **piles).play(move)


@pytest.mark.parametrize(
    ("variant", "move"), [("klondike", "t1+t2"), ("golf", "t1-w:2"), ("streets", "t1-t2:2")]
)
def test_another_games_notation_is_malformed(variant, move):
    with pytest.raises(MalformedInputError):
        dealt(VARIANTS[variant], 1).play(move)


@pytest.mark.parametrize(
    ("typed", "found"),
    [("Klondike 3", "klondike-3"), ("Spider, two suits", "spider-2"), ("Tri Peaks", "tripeaks")],
)
def test_a_game_is_found_by_its_id_or_its_name(typed, found):
    assert find_variant(typed).id == found


def test_a_run_leaves_a_face_down_card_that_would_continue_it():
    start = game("klondike", "2C", t1="#9S 8H 7C", t2="9C", t3="TD")
    moved = start.play("t1-t2:2")
    assert (pile(moved, "t1"), pile(moved, "t2"), moved.move_count) == ("9S", "9C 8H 7C", 1)
    assert moves.apply(start.position, "t1-t2:2")[1] == [Transfer(1, 2, 2), TurnUp(1)]
    assert (pile(moved.play("undo"), "t1"), moved.play("undo").undid_draw) == ("?? 8H 7C", True)


def test_three_cards_are_drawn_and_come_round_in_the_same_order():
    first = played(game("klondike-3", "2C 3C 4C AH 6C", t1="#KD 5D"), "d")
    assert (pile(first, "w"), pile(first.play("d"), "w")) == ("2C 3C 4C", "2C 3C 4C AH 6C")
    turned = played(first, "d d")
    assert (pile(turned, "w"), turned.position.stock_left, turned.move_count) == ("", 5, 3)
    assert turned.play("d").position.piles == first.position.piles


def test_only_a_draw_of_the_first_pass_reveals():
    first = played(game("klondike", "AH 3C", t1="#KD 5D"), "d d")
    assert first.undo_hides_a_card
    assert not played(first, "d").undo_hides_a_card
    assert not played(first, "d d undo undo").undid_draw


def test_a_card_that_was_drawn_and_taken_back_cannot_be_played():
    with pytest.raises(IllegalMoveError, match="The waste is empty"):
        played(game("klondike", "AH 3C"), "d undo w-f")


def test_a_card_comes_back_from_a_foundation_and_the_score_falls():
    back = game("klondike", "9C", f1="AH 2H", t1="3S").play("f1-t1")
    assert (back.position.score, pile(back, "t1")) == (1, "3S 2H")


def test_in_yukon_a_card_takes_along_whatever_lies_on_it():
    moved = game("yukon", t1="#AS 8H 2C KD", t2="9S").play("t1-t2:3")
    assert (pile(moved, "t1"), pile(moved, "t2")) == ("AS", "9S 8H 2C KD")


def test_a_deal_that_completes_a_run_removes_it_and_turns_up_the_card_below():
    start = game("spider-2", "AC" + " 5H" * 9, **FULL | {"t1": "#7H " + run("C")[:-3]})
    after, effects = moves.apply(start.position, "d")
    assert effects == [*map(Draw, range(1, 11)), Transfer(1, 11, 13), TurnUp(1)]
    assert (after.score, after.piles[1], " ".join(after.piles[11])) == (13, ("7H",), run("C"))
    assert played(start, "d undo").position == start.position


def test_the_eighth_run_wins_at_once():
    home = {f"f{n}": run("C") for n in range(1, 8)}
    assert game("spider-1", t1=run("C")[:-3], t2="AC", **home).play("t2-t1").status is Status.WON


@pytest.mark.parametrize("column", ["#KC " + run("C")[3:-3], "KH " + run("C")[3:-3]])
def test_a_run_stays_if_its_king_is_face_down_or_of_another_suit(column):
    assert game("spider-2", t1=column, t2="AC").play("t2-t1").position.score == 0


def test_with_fewer_than_ten_cards_in_the_columns_spider_deals_anyway():
    dealt_on = game("spider-1", "2C " * 10, t1=run("C", "98765432A")).play("d")
    assert pile(dealt_on, "t10") == "2C"


def test_in_scorpion_a_run_leaves_when_it_is_uncovered_and_the_stock_fills_three_columns():
    start = game("scorpion", "2H 3H 4H", t1=run("C") + " 8D", t5="9D")
    assert start.play("t1-t5").position.score == 13
    assert [pile(start.play("d"), f"t{n}")[-2:] for n in (1, 2, 3, 4)] == ["2H", "3H", "4H", ""]


@pytest.mark.parametrize(("variant", "legal"), [("golf", ["t1-w"]), ("tripeaks", ["t1-w", "t2-w"])])
def test_on_a_king_only_tripeaks_takes_an_ace(variant, legal):
    assert game(variant, w="KH", t1="QS", t2="AS").legal_moves == legal


def test_a_peak_card_turns_up_only_when_both_its_covers_are_gone():
    half = game("tripeaks", "2C", t10="#KD", t19="8S", t20="7S", w="9H").play("t19-w")
    assert (pile(half, "t10"), half.undo_hides_a_card) == ("??", False)
    assert pile(half.play("t20-w"), "t10") == "KD"


def test_a_pair_is_one_move_in_either_order_and_one_undo_brings_both_back():
    start = game("pyramid", "9C", t22="5S", t27="8H", t28="2D", w="8D", s="5C")
    assert start.legal_moves == ["d", "t22+t27", "t22+w", "t27+s", "w+s"]
    assert [start.check(move) for move in ("t27+t22", "s+w", "w+t22")] == [
        "t22+t27",
        "w+s",
        "t22+w",
    ]
    assert [start.play(move).position.score - 25 for move in start.legal_moves] == [0, 2, 1, 1, 0]
    assert played(start, "t22+t27 undo").position == start.position
    assert (pile(start.play("w+s"), "s"), start.play("w+s").undo_hides_a_card) == ("9C", True)


def test_pyramid_turns_the_waste_over_twice():
    position, shown = game("pyramid", "9C", t22="8S", s="5C").position, []
    while "d" in moves.legal_moves(position):
        position = moves.make(position, "d")
        shown.append(position.top(position.variant.stock_pile))
    assert shown == ["9C", "", "5C", "9C", "", "5C", "9C", ""]
    with pytest.raises(IllegalMoveError, match="no redeal is left"):
        moves.check(position, "d")


@pytest.mark.parametrize(
    ("variant", "piles", "harmless"),
    [
        ("klondike", {"w": "AH", "t1": "2S", "f1": "AS"}, ["w-f2", "t1-f1"]),
        ("klondike-3", {"w": "AH", "t1": "2S", "f1": "AS"}, ["t1-f1"]),
        ("klondike", {"t1": "3S", "f1": "AS 2S"}, []),
        ("yukon", {"t1": "2S", "f1": "AS", "t2": "#9C AH 7D"}, []),  # The Ace could leave for it.
        ("russian-solitaire", {"t1": "2S", "f1": "AS"}, ["t1-f1"]),
        ("streets", {"t1": "2S", "f1": "AS", "f2": "AS", "f3": "AH"}, []),
        ("pyramid", {"t22": "KS", "t23": "6S", "t24": "7S"}, ["t22-f1"]),
    ],
)
def test_which_moves_are_harmless(variant, piles, harmless):
    start = game(variant, **piles)
    assert harmless_moves(start.position, start.legal_moves) == harmless


def test_a_card_is_not_harmless_if_a_win_needs_another_brought_back_onto_it():
    home = {f"f{n}": run(suit, "A23456789TJ") for n, suit in enumerate("SCH", start=1)}
    columns = {"t6": "#KH #QS #QC QH", "t7": "#KS #KC #KD #QD #JD #9D TD"}
    start = game("klondike", f4=run("D", "A2345678"), **home, **columns)
    assert "t6-f3" in start.legal_moves
    assert harmless_moves(start.position, start.legal_moves) == []
    assert played(start, "f1-t6 t7-t6").position.top(7) == "9D"
