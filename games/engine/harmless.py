"""Foundation moves that cannot turn a winnable game into a lost one."""

from games.engine.cards import Card
from games.engine.moves import route
from games.engine.notation import Move
from games.engine.position import Position
from games.engine.variants import WASTE


def harmless_moves(position: Position, legal: list[Move]) -> list[Move]:
    """Pick from the `legal` moves one harmless foundation move for each card that has one."""
    variant = position.variant
    found: dict[int, Move] = {}
    if len(variant.foundation_groups) > 1:
        return []  # With several kinds of foundation, another kind may need the same card.
    for move in legal:
        if "-f" in move:  # Every state asks, so the other moves are not even parsed.
            source, target = route(variant, move)
            if source not in found and _is_harmless(position, source, target):
                found[source] = move
    return list(found.values())


def _is_harmless(position: Position, source: int, target: int) -> bool:
    """True if no card in play could go on this one, and no other card needs its foundation."""
    variant, card = position.variant, position.top(source)
    if variant.removes_pairs:
        return True  # A card that leaves alone has no other use.
    if source == WASTE and variant.stock.cards > 1:
        return False  # Taking it changes which cards the next pass turns up.
    rivals = variant.takes(target, position.top(target))
    home = [each for pile in variant.foundation_piles for each in position.piles[pile]]

    def outstanding(cards: frozenset[Card]) -> int:
        return sum(variant.decks * variant.suits.count(c[1]) - home.count(c) for c in cards)

    if variant.cells:
        return _is_unwanted(position, card, set(home))
    if variant.foundations_give:
        return _is_never_wanted_again(position, card, set(home))
    if any(outstanding(build.takes[card]) for build in set(variant.columns)):
        return False
    places = sum(
        card in variant.takes(pile, position.top(pile)) for pile in variant.foundation_piles
    )
    return places >= outstanding(rivals)


def _is_never_wanted_again(position: Position, card: Card, home: set[Card]) -> bool:
    """A card that is home may come back to lie on this one, for the sake of the rank below it."""
    variant = position.variant
    if variant.decks > 1 or variant.lifts == "any" or len(variant.column_groups) > 1:
        return False  # The argument holds only for games like Klondike.
    takes = variant.columns[0].takes
    ready = home.union(*(variant.takes(n, position.top(n)) for n in variant.foundation_piles))
    return all(each in ready and takes[each] <= ready for each in takes[card])


def _is_unwanted(position: Position, card: Card, home: set[Card]) -> bool:
    """For one deck. A card that could go on this one does not need it if it can go home instead."""
    variant = position.variant
    return all(
        any(each in variant.takes(pile, position.top(pile)) for pile in variant.foundation_piles)
        and _is_unwanted(position, each, home)
        for each in variant.columns[0].takes[card] - home
    )
