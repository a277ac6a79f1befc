import pytest

from games.engine.errors import IllegalMoveError
from games.engine.game import MAX_STEP_MOVES, Game
from games.engine.variants import PENTA
from tests.support.tables import dealt, played, table

START = Game(table(PENTA, t1="2S", t2="AS 8H", t3="9C", stock="5D 6D"))


def test_undo_and_redo_walk_the_line():
    moved = played(START, "t2-t3 t2-f")
    back = played(moved, "undo undo")
    assert (back.position, back.move_count) == (START.position, 0)
    again = played(back, "redo redo")
    assert (again.position, again.move_count) == (moved.position, 2)


def test_automatic_moves_are_undone_with_the_move_before_them():
    game = played(START, "d t2-t3 +t2-f +t1-f")
    assert game.undoable == ("t2-t3", "t2-f1", "t1-f1")
    back = game.play("undo")
    assert (back.position, back.move_count) == (START.play("d").position, 1)
    assert back.redoable == game.undoable
    assert back.play("redo").position == game.position


def test_an_automatic_first_move_is_a_step_of_its_own():
    assert played(START, "+t2-t3 undo").position == START.position


def test_one_step_has_a_bounded_length():
    game = played(START, ["t2-t3", "t2-f", *["+t1-t2", "+t2-t1"] * MAX_STEP_MOVES])
    assert game.move_count - game.play("undo").move_count <= MAX_STEP_MOVES


def test_a_new_move_forgets_what_was_undone():
    with pytest.raises(IllegalMoveError, match="nothing to redo"):
        played(START, "t2-t3 undo d redo")


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        START.play("undo")


@pytest.mark.parametrize(
    ("line", "undid_draw"),
    [
        ("d t2-t3 undo", False),
        ("d undo", True),
        ("d undo redo t2-t3 resign", True),
        ("t2-t3 +d undo", True),
    ],
)
def test_an_undone_draw_is_remembered(line, undid_draw):
    assert played(START, line).undid_draw is undid_draw


def test_a_long_step_is_walked_once_however_often_it_is_undone(monkeypatch):
    start = dealt(PENTA, 1)
    end = played(start, "d" + " +d" * 50)
    game = played(end, "undo")
    monkeypatch.delattr("games.engine.moves.make")
    monkeypatch.delattr("games.engine.moves.take_back")
    for action, expected in [("redo", end), ("undo", start)] * 2:
        game = game.replay(action)
        assert game.position == expected.position
