import pytest

from games.engine.errors import MalformedInputError
from games.engine.notation import parse_action


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("d", "d"),
        (" UNDO ", "undo"),
        ("t1-t12", "t1-t12"),
        ("W-F", "w-f"),
        ("t4 f2", "t4-f2"),
        ("t4 -> f2", "t4-f2"),
        ("w→t3", "w-t3"),
        ("T1-T4 : 3", "t1-t4:3"),
        ("t1 t4:012", "t1-t4:12"),
        ("t1-t4:1", "t1-t4"),
        ("t22 + W", "t22+w"),
        ("s-f", "s-f"),
    ],
)
def test_an_action_gets_its_standard_spelling(typed, action):
    assert parse_action(typed) == action


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "dd",
        "t1",
        "t1-",
        "t-t1",
        "t1-t2-t3",
        "t1-x",
        "t١-t2",
        "t1-t2:",
        "t1-t2:0",
        "t1-t2:1000",
        "t1+",
        "t1+t2+t3",
        "t1+t2:2",
        "d:2",
    ],
)
def test_anything_else_is_malformed(typed):
    with pytest.raises(MalformedInputError, match="not a move"):
        parse_action(typed)
