"""Foundation moves that cannot turn a winnable game into a lost one."""

from games.engine.cards import Card
from games.engine.moves import points, route
from games.engine.notation import Move
from games.engine.position import Position


def harmless_moves(position: Position, legal: list[Move]) -> list[Move]:
    """Pick from the `legal` moves one harmless foundation move for each card that has one."""
    found: dict[int, Move] = {}
    if len(position.variant.foundation_groups) > 1:
        return []  # With several kinds of foundation, another kind may need the same card.
    for move in legal:
        if points(position.variant, move):
            source, target = route(position.variant, move)
            if source not in found and _is_harmless(position, position.top(source), target):
                found[source] = move
    return list(found.values())


def _is_harmless(position: Position, card: Card, target: int) -> bool:
    """True if no card in play could go on this one, and no other card needs its foundation."""
    variant = position.variant
    rivals = variant.takes(target, position.top(target))
    home = [each for pile in variant.foundation_piles for each in position.piles[pile]]

    def outstanding(cards: frozenset[Card]) -> int:
        return sum(variant.decks - home.count(each) for each in cards)

    if variant.cells:
        return _is_unwanted(position, card, set(home))
    if any(outstanding(build.takes[card]) for build in set(variant.columns)):
        return False
    places = sum(
        card in variant.takes(pile, position.top(pile)) for pile in variant.foundation_piles
    )
    return places >= outstanding(rivals)


def _is_unwanted(position: Position, card: Card, home: set[Card]) -> bool:
    """For one deck. A card that could go on this one does not need it if it can go home instead."""
    variant = position.variant
    return all(
        any(each in variant.takes(pile, position.top(pile)) for pile in variant.foundation_piles)
        and _is_unwanted(position, each, home)
        for each in variant.columns[0].takes[card] - home
    )
