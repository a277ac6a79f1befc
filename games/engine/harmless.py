"""Foundation moves that cannot turn a winnable game into a lost one."""

from games.engine.cards import Card
from games.engine.moves import route
from games.engine.notation import Move
from games.engine.position import Position


def harmless_moves(position: Position, legal: list[Move]) -> list[Move]:
    """Of the `legal` moves, one harmless foundation move for each card that has one."""
    found: dict[int, Move] = {}
    if len(position.variant.foundation_groups) > 1:
        return []  # A card that one kind of foundation takes may be the one that another needs.
    for move in legal:
        if "-f" in move:
            source, target = route(position.variant, move)
            if source not in found and _is_harmless(position, position.top(source), target):
                found[source] = move
    return list(found.values())


def _is_harmless(position: Position, card: Card, target: int) -> bool:
    """Nothing left needs the card to rest on, and no rival needs its place."""
    variant = position.variant
    rivals = variant.takes(target, position.top(target))
    home = [each for pile in variant.foundation_piles for each in position.piles[pile]]

    def outstanding(cards: frozenset[Card]) -> int:
        return sum(variant.decks - home.count(each) for each in cards)

    if any(outstanding(build.takes[card]) for build in set(variant.columns)):
        return False
    places = sum(
        card in variant.takes(pile, position.top(pile)) for pile in variant.foundation_piles
    )
    return places >= outstanding(rivals)
