"""Each reason is read back, and checked against what the engine makes of the line."""

import re

import pytest

from games.coach import reasons
from games.coach.states import read_view
from games.coach.view import View
from games.engine import moves
from games.engine.cards import card_name
from games.engine.notation import split
from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.solver.lines import replay
from tests.support.coached import SAMPLED, coached_line


def lowest(position, move):
    """Of the cards that move."""
    return position.piles[moves.route(position.variant, move)[0]][-split(move).cards]


def true_reasons(position, line):
    """A pattern for every sentence that would be true of this line's first move."""
    variant, positions = position.variant, replay(position, line)
    if line[0] == "d":
        if moves.legal_moves(position) == ["d"]:
            yield "No card can move."
        yield from (
            f"This keeps column {n} empty.*" for n in variant.column_piles if not position.piles[n]
        )
        stock = range(position.drawn, len(position.stock))
        drawn = (position._replace(drawn=index).draw() for index in stock)
        fit = sum(any(move[0] == "w" for move in moves.legal_moves(each)) for each in drawn)
        chance = f" Of {len(stock)} unseen cards?, {fit} would fit at once." if fit else ""
        yield f"The coach expects more from waiting than from any move here.{chance}"
        return
    source, target = moves.route(variant, line[0])
    card, under = card_name(lowest(position, line[0])), positions[1].top(source)
    is_home = target in variant.foundation_piles
    if source in variant.cell_piles:
        yield "This scores, and frees a cell." if is_home else "This frees a cell."
    elif source and not under:
        yield f"This empties column {source}."
    for at, move in zip(positions[1:], line[1:], strict=False):
        if move == "d":
            break
        start, end = moves.route(variant, move)
        moved = card_name(lowest(at, move))
        if end == source:
            yield f"This empties column {source}, to make room for the {moved}." * (not under)
            yield f"This uncovers the {under and card_name(under)}, so the {moved} can go on it."
        if start == source and at.top(start) == under:
            onto = f"on the {card_name(at.top(end))}" if at.top(end) else "to an empty column"
            place = "home" if "-f" in move else "to a cell" if "-c" in move else onto
            subject = "whose run" if ":" in move else "which"
            yield f"This uncovers the {card_name(under)}, {subject} can then go {place}."
        if start == source and "-f" in move and at.top(start) in position.piles[source][:-2]:
            yield f"This digs towards the {moved}, which can then go home."
        if end == target and at.top(end) == position.top(source):
            yield f"The {moved} can then {'follow it home' if is_home else 'go on it'}."
    elsewhere = "takes a cell" if "-c" in line[0] else "fills an empty column"
    does = "scores" if is_home else "builds a run" if position.top(target) else elsewhere
    yield f"This {does}, and uncovers the {card_name(under)}." if under else f"This {does}."
    if not source and position.stock_left:
        yield f"This {'scores' if is_home else 'plays'} the {card} before a draw covers it."
    if is_home:
        yield f"No other card needs the {card}, so it is safe to score."


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name not in SAMPLED])
def test_every_reason_in_whole_games_is_true(variant):
    for number in (1, 2):
        line = coached_line(variant, number, 4)
        for at, position in enumerate(
            replay(Position.numbered(VARIANTS[variant], number), line)[:-1]
        ):
            rest = line[at : line.index("d", at) + 1] if position.stock_left else line[at:]
            reason = reasons.explain_move(View.of(position), rest)
            assert any(re.fullmatch(each, reason) for each in true_reasons(position, rest)), reason


@pytest.mark.parametrize(
    ("better", "played", "reason"),
    [
        ("t1-t2", "", "This empties column 1, which leaves room to move."),
        ("", "w-t3", "This keeps column 3 empty, which leaves room to move."),
        ("w-t1", "", "This plays the 7♦ from the waste before the draw."),
        ("w-t1 w-t1", "", "This plays the 7♦ and 1 card under it from the waste before the draw."),
        ("", "w-t1", "This leaves the 7♦ on the waste, which keeps its place free."),
        (
            "t1-t3",
            "t2-t3",
            "This puts the same cards in other places, from which the coach scores more.",
        ),
    ],
)
def test_a_difference_between_two_turns_is_named(better, played, reason):
    piles = {"w": ["6C", "7D"], "t1": ["8S"], "t2": ["9H"]}
    view = read_view({"variant": "penta", "stock": 100, "piles": piles})
    ends = (view.after(line.split()) for line in (better, played))
    assert str(reasons.explain_difference(view, *ends)) == reason
