"""The reasons and the analysis that the games with face-down cards or redeals share."""

from types import SimpleNamespace

import pytest

from benchmarks.coach.strength import play
from games.coach.advice import advise, analyse
from games.coach.reasons import explain_move
from games.coach.states import read_view
from games.coach.view import View
from games.engine import moves
from games.engine.errors import MalformedInputError
from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.solver.lines import replay
from tests.support.coached import SAMPLED, coached_line
from tests.support.tables import table

RUN = " ".join(rank + "C" for rank in "KQJT98765432")


@pytest.mark.parametrize(
    ("variant", "piles", "line", "reason"),
    [
        ("klondike", {"t1": "#2C 8H", "t2": "9S"}, "t1-t2", "This turns up a card in column 1."),
        (
            "klondike",
            {"w": "AH", "t1": "9S"},
            "w-f1",
            "No other card needs the A♥, so it is safe to score.",
        ),
        (
            "klondike",
            {"w": "9S", "t1": "#2C 8H", "t2": "TD"},
            "w-t2 t1-t2",
            "This is the first of 2 moves, the last of which turns up a card in column 1.",
        ),
        (
            "klondike",
            {"w": "9S 2C", "t2": "TD"},
            "d d w-t2",
            "The order of the stock is known, and this leads to the 9♠.",
        ),
        ("klondike", {"t1": "8H", "t2": "9S"}, "t1-t2", "This empties column 1."),
        ("klondike", {"t1": "8H", "stock": "2C"}, "d", "No card can move."),
        ("spider-1", {"t1": RUN, "t2": "5C AC"}, "t2-t1", "This completes a run from King to Ace."),
        (
            "spider-2",
            {"t1": "8H 7C", "t2": "8C"},
            "t1-t2",
            "This joins the 7♣ to the 8♣, so that they move together.",
        ),
        ("yukon", {"t1": "2C 8H KD", "t2": "9S"}, "t1-t2:2", "This uncovers the 2♣."),
        (
            "golf",
            {"w": "9H", "t1": "6C 7C 8C", "stock": "2C"},
            "t1-w t1-w d",
            "This starts a chain of 2 cards.",
        ),
        ("golf", {"w": "9H", "t1": "2D 8C"}, "t1-w", "This clears the 8♣, and uncovers the 2♦."),
        ("tripeaks", {"w": "9H", "t10": "#2C", "t19": "8C"}, "t19-w", "This turns up 1 card."),
        (
            "pyramid",
            {"t16": "2D", "t22": "8C", "w": "5H"},
            "t22+w",
            "This clears the 8♣ and the 5♥, and uncovers the 2♦.",
        ),
    ],
)
def test_a_reason_states_what_the_line_does(variant, piles, line, reason):
    position = table(VARIANTS[variant], **piles)
    view = SimpleNamespace(
        variant=position.variant, position=position.masked()
    )  # Not a whole deck.
    assert explain_move(view, line.split()) == reason


@pytest.mark.parametrize("variant", SAMPLED)
def test_each_move_of_a_game_has_a_reason(variant):
    line = coached_line(variant, 1, 4)
    positions = replay(Position.numbered(VARIANTS[variant], 1), line)
    for at, position in enumerate(positions[:-1]):
        later = (n for n in range(at, len(line)) if positions[n + 1].revealed > position.revealed)
        reason = explain_move(View.of(position), line[at : next(later, len(line)) + 1])
        assert reason.endswith(".")
        assert "?" not in reason


def analysed(opening, line):
    return analyse([View.of(each) for each in replay(opening, line)], line)


@pytest.mark.parametrize("variant", ["klondike-3", "yukon", "golf", "pyramid"])
def test_luck_comes_only_with_a_new_card_and_better_moves_are_legal(variant):
    opening, line = Position.numbered(VARIANTS[variant], 4), coached_line(variant, 4, 1)
    found, positions = analysed(opening, line), replay(opening, line)
    assert len(found.expected) == len(found.luck) == len(positions)
    assert any(found.luck)
    for at, move in enumerate(line):
        assert found.luck[at] == found.luck[at + 1] or moves.reveals(positions[at], move)
    for mistake in found.mistakes:
        assert replay(positions[mistake.moves], mistake.better)[-1] != positions[mistake.moves]
        assert mistake.better[:1] != list(line[mistake.moves : mistake.moves + 1])


def test_drawing_past_a_long_chain_is_the_mistake_in_a_good_game_of_golf():
    opening = next(
        each
        for each in (Position.numbered(VARIANTS["golf"], number) for number in range(1, 1000))
        if len(advise(View.of(each), 4)) > 7
    )
    line = ["d", *play(opening.draw(), 5).line]
    (mistake,) = analysed(opening, line).mistakes
    assert (mistake.moves, mistake.better) == (0, advise(View.of(opening)))
    assert mistake.reason.startswith(f"This line scores {len(mistake.better) - 1} more cards")


@pytest.mark.parametrize(
    ("variant", "change", "message"),
    [
        ("klondike", {"t1": ["??"]}, "t1 is impossible"),
        ("klondike", {"t3": ["??", "5C", "??"]}, "t3 is impossible"),
        ("klondike", {"redeals": -1}, "not a count"),
        ("klondike", {"redeals": 1, "known_stock": ["AS"]}, "lists the stock’s 24 cards"),
        ("golf", {"redeals": 1}, "not a count"),
        ("golf", {"w": []}, "never empty"),
        ("pyramid", {"redeals": 1}, "lists the stock’s 23 cards"),
        ("pyramid", {"s": []}, "s is impossible"),
        ("spider-1", {"t2": ["AH"]}, "has 0 of it"),
        ("spider-4", {"f1": ["AH"]}, "f1 is impossible"),
    ],
)
def test_an_impossible_state_is_refused_with_its_cause(variant, change, message):
    state = View.of(Position.numbered(VARIANTS[variant], 1)).as_state()
    piles = {name: cards for name, cards in change.items() if name in state["piles"]}
    with pytest.raises(MalformedInputError, match=message):
        read_view(state | change | {"piles": state["piles"] | piles})
