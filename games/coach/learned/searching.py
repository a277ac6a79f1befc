"""Runs the compiled searches on views. Each game's workspace is reused, so use one thread."""

from collections.abc import Sequence
from functools import cache
from math import inf, sqrt
from typing import NamedTuple

from games.coach.compiled.table import Table
from games.coach.compiled.turns import average_draws, find_options, play_stock, roll_out
from games.coach.compiled.workspace import Workspace, new_workspace
from games.coach.learned import weights
from games.coach.levels import Style, playout_style
from games.coach.trained import network_path
from games.coach.view import View
from games.engine.notation import Move
from games.engine.variants import PENTA, Variant
from games.solver.compiled.rules import NO_CARD, card_numbers
from games.solver.lines import Transfer, as_moves


class Option(NamedTuple):
    """A way to end a turn."""

    moves: list[Move]  # Without the draw.
    value: float  # The expected final score.


class Lead(NamedTuple):
    """How many more cards one position scores than another, over many rollouts."""

    mean: float
    error: float  # The standard error of that mean.


def warm_up() -> None:
    """Compile the searches, or load them from the cache. Any thread may call this."""
    work = new_workspace(PENTA)
    weights.set_shape(work["network"], PENTA, 1)
    find_options(work.base, 1)
    average_draws(work.base)
    roll_out(work.base, 0, 0, 0, 0)
    play_stock(work.base)


def search(view: View, style: Style, *, options: int = 1, seed: int = 0) -> list[Option]:
    """The best option comes first."""
    work = prepare(view, style, seed)
    count = find_options(work.base, options)
    found = []
    for option in work["options"][:count]:
        transfers = option["line"]["moves"][: option["line"]["length"]].tolist()
        line = as_moves(view.position, [Transfer(*each) for each in transfers])
        found.append(Option(line, float(option["value"])))
    return found


def value_of_drawing(view: View, style: Style) -> float:
    """The value that `search` finds after a draw, averaged over all the unseen cards."""
    work = workspace(view.variant)
    work["style"] = (*style, 0)
    _encode(view, work["options"][0]["table"])
    return average_draws(work.base)


def compare(
    views: Sequence[View], turns: int, effort: int, most_rounds: int, seed: int = 0
) -> list[Lead]:
    """Each view's lead over the first. They are ways to end one turn, and the stock has a card."""
    work = workspace(views[0].variant)
    work["style"] = (*playout_style(views[0].variant), seed << 30 | views[0].stock_left << 20)
    for view, option in zip(views, work["options"], strict=False):
        _encode(view, option["table"])
    rounds = roll_out(work.base, len(views), turns, effort, most_rounds)
    leads = []
    for option in work["options"][: len(views)]:
        mean = float(option["gain"]) / rounds
        variance = max(0, float(option["squares"]) / rounds - mean**2)
        leads.append(Lead(mean, sqrt(variance / (rounds - 1)) if rounds > 1 else inf))
    return leads


def prepare(view: View, style: Style, seed: int) -> Workspace:
    work = workspace(view.variant)
    work["style"] = (*style, seed)
    _encode(view, work["table"])
    return work


@cache
def workspace(variant: Variant) -> Workspace:
    work = new_workspace(variant)
    weights.load(work["network"], variant, network_path(variant))
    return work


def _encode(view: View, table: Table) -> None:
    numbers, cards, unseen = card_numbers(view.variant), table["cards"], [0] * NO_CARD
    for card, count in view.unseen.items():
        unseen[numbers[card]] += count
    for index, pile in enumerate(view.piles):
        cards[index, : len(pile)] = [numbers[card] for card in pile]
    table["heights"][: len(view.piles)] = list(map(len, view.piles))
    table["unseen"], table["stock_left"], table["score"] = unseen, sum(unseen), view.position.score
