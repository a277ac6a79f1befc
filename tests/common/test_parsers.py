"""No input makes a parser raise anything but its own error."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.common.errors import RefusalError
from games.engine.errors import IllegalMoveError, MalformedInputError
from games.engine.notation import parse_action
from games.engine.shuffle import parse_deal_number
from games.engine.variants import PENTA, VARIANTS, find_variant
from games.live.commands import read_command
from games.models.codes import CODE_LENGTH, read_code
from games.players.names import tidy_name
from games.sockets import frames
from solitaire_site.commands.solve import MOST_IN_A_RANGE, parse_range
from tests.support.tables import dealt

quick = settings(derandomize=True, database=None, deadline=None, max_examples=300)

any_text = st.text(st.characters(exclude_categories=()))  # Lone surrogates too.
near_moves = st.from_regex(r"[wtfd][0-9]{0,4}[- >][wtf][0-9]{0,4}", fullmatch=True)
near_numbers = st.from_regex(r"#?(ms)?[\d ,]{0,25}", fullmatch=True)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text | near_moves,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(any_text, inner, max_size=2),
    max_leaves=3,
)
near_commands = st.fixed_dictionaries(
    {"id": st.just("a") | json_values, "version": st.just(0) | json_values},
    optional={"do": near_moves | json_values, "auto": json_values, "after": json_values},
)


@quick
@given(any_text | near_moves)
def test_actions(text):
    with suppress(MalformedInputError, IllegalMoveError):
        action = parse_action(text)
        assert parse_action(action) == action
        dealt(PENTA, 1).play(action)


@quick
@given(any_text | near_numbers)
def test_deal_numbers(text):
    with suppress(MalformedInputError):
        assert 1 <= parse_deal_number(text) < 10**20


@quick
@given(any_text)
def test_variants_codes_and_names(text):
    assert len(read_code(text)) in (0, CODE_LENGTH)
    with suppress(MalformedInputError):
        assert find_variant(text) in VARIANTS.values()
    with suppress(RefusalError):
        assert b"\0" not in tidy_name(text).encode()


@quick
@given(st.text() | json_values.map(json.dumps) | near_commands.map(json.dumps))
def test_frames(text):
    with suppress(RefusalError):
        command = read_command(*frames.read_frame(text))
        assert b"\0" not in command.id.encode()
        assert command.version >= 0


@pytest.mark.parametrize("text", ["1000-1002", "1,000 – 1,002", "#1000..#1002"])
def test_a_range_is_read_as_people_type_it(text):
    assert parse_range(text) == range(1000, 1003)


@settings(derandomize=True)
@given(st.text() | st.text("0123456789-.,#ms "))
def test_any_text_is_a_range_or_a_clear_refusal(text):
    try:
        numbers = parse_range(text)
    except MalformedInputError:
        return
    assert numbers.start >= 1
    assert 1 <= len(numbers) <= MOST_IN_A_RANGE
