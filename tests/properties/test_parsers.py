"""No input makes a parser raise anything but its own error."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.errors import IllegalMoveError, MalformedInputError
from games.engine.notation import parse_action
from games.engine.shuffle import parse_deal_number
from games.engine.variants import PENTA, VARIANTS, find_variant
from games.models.codes import CODE_LENGTH, read_code
from games.services.players import tidy_name
from games.services.refusal import RefusalError
from games.sockets import wire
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
        command = wire.read_command(*wire.read_frame(text))
        assert b"\0" not in command.id.encode()
        assert command.version >= 0
