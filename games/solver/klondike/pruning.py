"""Leaves out steps that neither a win nor the best score needs. The docs give the arguments."""

from games.solver.compiled.bits import count, lowest
from games.solver.compiled.jit import compiled, inlined
from games.solver.klondike.cards import (
    ACES,
    ALL,
    FIRST_TWINS,
    next_in_suit,
    previous_in_suit,
    twins,
    with_twins,
)
from games.solver.klondike.nodes import Deal, Node, foundation_tops, next_home, phase, uncovered


@inlined
def safe(node: Node) -> int:
    """The cards that no other needs to lie on, as all that could are home or can go there."""
    ready = node.home | next_home(node)
    pairs = (ready & ready >> 1 & FIRST_TWINS) * 3
    return int((pairs << 4 | ACES) & (pairs << 8 | 0xFF) & ALL)


@inlined
def forced(deal: Deal, node: Node, ups: int) -> int:
    """Of the cards that can go home, those that lose nothing by going at once."""
    cards = ups & safe(node)
    if deal.draw == 1 or not cards & node.stock:
        return cards
    # Taking any card but the last changes which ones the next pass offers.
    if phase(deal, node) == 0:
        for_stock = cards & node.stock
        while for_stock:
            if node.places >> deal.place[lowest(for_stock)] == 1:
                return int(cards & ~node.stock | for_stock & -for_stock)
            for_stock &= for_stock - 1
    return int(cards & ~node.stock)


@compiled
def wanted(node: Node) -> tuple[int, int]:
    """The stock's cards that another card is waiting for on a foundation, and in a column."""
    ups, more = 0, previous_in_suit(node.face_up) & node.stock
    while more:
        ups |= more
        more = previous_in_suit(more) & node.stock
    lacking = node.stock & ~uncovered(node)
    movable = node.bases | foundation_tops(node) & ~safe(node)
    downs, more = 0, (with_twins(movable) << 4 | twins(node.face_up & next_home(node))) & lacking
    while more:
        downs |= more
        more = with_twins(more) << 4 & lacking
    return ups, downs


@inlined
def worthwhile(deal: Deal, node: Node, ups: int, downs: int) -> tuple[int, int]:
    """The legal steps that need trying, when none is forced."""
    downs &= ~(safe(node) & (node.home | ups))
    if deal.draw == 1:  # The stock offers every card at any time, so a card can wait there.
        wanted_up, wanted_down = wanted(node)
        return ups & (wanted_up | ~node.stock), downs & (wanted_down | ~node.stock)
    return ups, downs


@inlined
def sure_score(deal: Deal, node: Node) -> int:
    """The score, with the cards that `worthwhile` leaves in the stock although they can go home."""
    home, more = node.home, next_home(node) & node.stock * (deal.draw == 1)
    while more:
        home |= more
        more = next_in_suit(more) & node.stock
    return count(home)
