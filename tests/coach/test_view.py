import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.coach.states import read_view
from games.coach.view import View
from games.engine.errors import MalformedInputError
from games.engine.position import Position
from games.engine.variants import PENTA

STATE = {
    "variant": "penta",
    "stock": 100,
    "piles": {"t1": ["TD"], "t2": ["9S", "8H"], "f1": ["AS"]},
}


def test_a_view_survives_its_state_and_knows_only_which_cards_are_unseen():
    position = Position.numbered(PENTA, 5).draw()
    view = read_view(View.of(position).as_state())
    assert view == View.of(position)
    assert sorted(view.unseen.elements()) == sorted(position.stock[1:])
    assert (view.position.drawn, set(view.position.stock)) == (1, {""})


def test_a_state_may_be_typed_loosely():
    piles = {"T1": ["10d"], " t2": ["9s ", "8h"], "F1": ["as"], "w": []}
    assert read_view({"variant": " Penta ", "stock": 100, "piles": piles, "x": 1}) == read_view(
        STATE
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"variant": "chess"}, "no such game"),
        ({"variant": 3}, "A state is an object"),
        ({"stock": 99}, "leave 100 cards"),
        ({"stock": True}, "a count from 0 to 101"),
        ({"stock": 104, "piles": {}}, "a count from 0 to 101"),
        ({"piles": []}, "a list of cards for each pile"),
        ({"piles": {"t1": "AS"}}, "a list of cards for each pile"),
        ({"piles": {"t4": []}}, "no pile 't4'"),
        ({"piles": {"t1": ["1S"]}}, "'1S' is not a card"),
        ({"piles": {"w": ["KS"] * 3}}, "K♠ is there 3 times"),
        ({"piles": {"f2": ["AS", "3S"]}}, "f2 is impossible"),
    ],
)
def test_an_impossible_state_is_refused_with_its_cause(change, message):
    with pytest.raises(MalformedInputError, match=message):
        read_view(STATE | change)


LEAVES = st.none() | st.integers() | st.sampled_from(["AS", "penta", "t1", ""])
JSON = st.recursive(
    LEAVES,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["w", "f1", "x"]), inner),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(list(STATE)), JSON)
def test_any_json_is_a_whole_deck_or_a_clear_error(name, value):
    try:
        view = read_view(STATE | {name: value})
    except MalformedInputError:
        return
    assert view.unseen.total() + sum(map(len, view.piles)) == PENTA.card_count
