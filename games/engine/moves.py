"""Which single moves the rules allow, and what they do."""

from games.engine.builds import EMPTY
from games.engine.cards import Card, card_name
from games.engine.errors import IllegalMoveError
from games.engine.notation import ANY_FOUNDATION, DRAW, Move
from games.engine.position import Position
from games.engine.variants import WASTE, Variant


def legal_moves(position: Position) -> list[Move]:
    """List every legal move. A move to a foundation names which one."""
    variant = position.variant
    names = variant.pile_names
    tops = [cards[-1] if cards else EMPTY for cards in position.piles]
    movable = set(tops[: variant.foundation_piles.start])
    targets = [
        (names[pile], wanted)
        for pile, build in variant.builds.items()
        if not movable.isdisjoint(wanted := build.takes[tops[pile]])
    ]
    # No pile takes its own top card or EMPTY, so neither needs a check.
    transfers = [
        f"{source}-{target}"
        for source, card in zip(names[: variant.foundation_piles.start], tops, strict=False)
        for target, wanted in targets
        if card in wanted and not source[0] == target[0] == "c"
    ]
    return [DRAW, *transfers] if position.stock_left else transfers


def check(position: Position, move: Move) -> Move:
    """Return the move with "f" resolved to one foundation, or raise why it is illegal."""
    if move == DRAW:
        if position.variant.is_open:
            raise IllegalMoveError(f"{position.variant.name} has no stock")
        if not position.stock_left:
            raise IllegalMoveError("The stock is empty, and there is no redeal")
        return move
    source_name, target_name = move.split("-")
    source = _source(position, source_name)
    card = position.top(source)
    if target_name == ANY_FOUNDATION:
        return f"{source_name}-{_first_foundation(position, card)}"
    _check_target(position, source, _pile(position.variant, target_name))
    return move


def make(position: Position, move: Move) -> Position:
    """Make a move that `check` returned."""
    if move == DRAW:
        return position.draw()
    return position.transfer(*route(position.variant, move))


def take_back(position: Position, move: Move) -> Position:
    """The position before `move`, which must be the last one made."""
    if move == DRAW:
        return position.undraw()
    source, target = route(position.variant, move)
    return position.transfer(target, source)


def route(variant: Variant, move: Move) -> tuple[int, int]:
    source, target = move.split("-")
    return variant.pile_index[source], variant.pile_index[target]


def points(variant: Variant, move: Move) -> int:
    """What a move that `check` returned adds to the score."""
    return int(move != DRAW and route(variant, move)[1] in variant.foundation_piles)


def _pile(variant: Variant, name: str) -> int:
    if name == "w" and variant.is_open:
        raise IllegalMoveError(f"{variant.name} has no waste")
    if name not in variant.pile_index:
        cells = f", {variant.cells} cells" if variant.cells else ""
        raise IllegalMoveError(
            f"There is no pile {name}: {variant.name} has {len(variant.columns)} columns{cells} "
            f"and {len(variant.foundations)} foundations"
        )
    return variant.pile_index[name]


def _source(position: Position, name: str) -> int:
    if name.startswith(ANY_FOUNDATION):
        raise IllegalMoveError("A card on a foundation stays there")
    pile = _pile(position.variant, name)
    if not position.piles[pile]:
        raise IllegalMoveError(f"{position.variant.describe(pile).capitalize()} is empty")
    return pile


def _first_foundation(position: Position, card: Card) -> str:
    variant = position.variant
    for pile in variant.foundation_piles:
        if card in variant.takes(pile, position.top(pile)):
            return variant.pile_names[pile]
    raise IllegalMoveError(f"No foundation takes the {card_name(card)} yet")


def _check_target(position: Position, source: int, target: int) -> None:
    if target == WASTE:
        raise IllegalMoveError("Only the stock deals to the waste")
    if target == source:
        raise IllegalMoveError("That card is already there")
    variant, top = position.variant, position.top(target)
    if source in variant.cell_piles and target in variant.cell_piles:
        raise IllegalMoveError("A card leaves its cell only for a column or a foundation")
    if position.top(source) not in variant.takes(target, top):
        raise IllegalMoveError(variant.refusal(target, top))
