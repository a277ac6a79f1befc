"""Checks one move, and says why it is refused."""

from games.engine.builds import EMPTY
from games.engine.cards import FACE_DOWN, Card, value
from games.engine.errors import IllegalMoveError, MalformedInputError
from games.engine.language import gettext, ngettext
from games.engine.moves.legal import liftable, pair_order, why_no_draw
from games.engine.notation import ANY_FOUNDATION, DRAW, Move, Parts, split
from games.engine.position import Position
from games.engine.rule_model import PAIR_TOTAL, WASTE, Variant
from games.engine.wording import piles as wording
from games.engine.wording.cards import capitalised, the_card, the_cards


def check(position: Position, move: Move) -> Move:
    """Return the move as `legal_moves` spells it, or raise why it is refused."""
    if move == DRAW:
        if reason := why_no_draw(position):
            raise IllegalMoveError(gettext(reason) % {"game": position.variant.title})
        return move
    variant, parts = position.variant, split(move)
    _check_notation(variant, parts)
    source = _source(position, parts.source)
    if parts.is_pair:
        return _check_pair(position, source, _source(position, parts.target))
    card = _lowest_card(position, source, parts.cards)
    if parts.target == ANY_FOUNDATION:
        target = _first_foundation(position, card)
        move = str(parts._replace(target=variant.pile_names[target]))
    else:
        target = _pile(variant, parts.target)
    _check_route(variant, source, target, parts.cards)
    top = position.top(target) if target in variant.targets else EMPTY
    if target not in variant.targets or card not in variant.takes(target, top):
        raise IllegalMoveError(variant.refusal(target, top))
    return move


def _check_notation(variant: Variant, parts: Parts) -> None:
    if parts.is_pair and not variant.removes_pairs:
        raise MalformedInputError(
            gettext("This game removes no pairs. Write a move such as t1-t3 or t4-f")
        )
    if parts.cards > 1 and variant.lifts == "card":
        raise MalformedInputError(
            gettext("In this game, cards move one at a time. Write each move as %(move)s")
            % {"move": parts._replace(cards=1)}
        )


def _pile(variant: Variant, name: str) -> int:
    if name == "w" and not variant.has_waste:
        raise IllegalMoveError(gettext("%(game)s has no waste") % {"game": variant.title})
    if name not in variant.pile_index:
        raise IllegalMoveError(wording.no_such_pile(variant, name))
    return variant.pile_index[name]


def _source(position: Position, name: str) -> int:
    variant = position.variant
    if name.startswith(ANY_FOUNDATION) and variant.foundations and not variant.foundations_give:
        raise IllegalMoveError(gettext("A card on a foundation stays there"))
    if name == ANY_FOUNDATION and variant.foundations:
        raise IllegalMoveError(gettext("Say which foundation the card leaves, as in f1-t3"))
    pile = _pile(variant, name)
    if not position.piles[pile]:
        raise IllegalMoveError(wording.is_empty(variant, pile))
    if position.is_covered(pile):
        if (card := position.top(pile)) == FACE_DOWN:
            raise IllegalMoveError(gettext("That card is still covered"))
        raise IllegalMoveError(
            capitalised(gettext("%(card)s is still covered") % {"card": the_card(card)})
        )
    return pile


def _lowest_card(position: Position, source: int, cards: int) -> Card:
    """Of those that move, the one that must fit the target."""
    variant, pile = position.variant, position.piles[source]
    if cards == 1:
        return pile[-1]
    if source not in variant.column_piles:
        raise IllegalMoveError(wording.gives_one_card(variant, source))
    if cards > len(pile):
        message = ngettext(
            "Column %(column)s does not have %(count)s card",
            "Column %(column)s does not have %(count)s cards",
            cards,
        )
        raise IllegalMoveError(message % {"column": source, "count": cards})
    if pile[-cards] == FACE_DOWN:
        raise IllegalMoveError(gettext("A face-down card cannot move"))
    if (rule := variant.run_rule(source)) and cards > liftable(position, source):
        raise IllegalMoveError(
            gettext("Cards move together only in a run that goes %(how)s") % {"how": rule.summary}
        )
    return pile[-cards]


def _first_foundation(position: Position, card: Card) -> int:
    variant = position.variant
    if not variant.foundations:
        raise IllegalMoveError(gettext("%(game)s has no foundations") % {"game": variant.title})
    for pile in variant.foundation_piles:
        if card in variant.takes(pile, position.top(pile)):
            return pile
    if variant.removes_runs or variant.removes_pairs:
        raise IllegalMoveError(variant.refusal(variant.foundation_piles[0], EMPTY))
    raise IllegalMoveError(gettext("No foundation takes %(card)s yet") % {"card": the_card(card)})


def _check_route(variant: Variant, source: int, target: int, cards: int) -> None:
    if target == WASTE and target not in variant.targets:
        raise IllegalMoveError(variant.refusal(WASTE, EMPTY))
    if target == source:
        raise IllegalMoveError(gettext("That card is already there"))
    if source in variant.cell_piles and target in variant.cell_piles:
        raise IllegalMoveError(gettext("A card leaves its cell only for a column or a foundation"))
    if source in variant.foundation_piles and target in variant.foundation_piles:
        raise IllegalMoveError(gettext("A card leaves its foundation only for a column"))
    if cards > 1 and target not in variant.column_piles and target in variant.targets:
        raise IllegalMoveError(wording.takes_one_card(variant, target))


def _check_pair(position: Position, first: int, second: int) -> Move:
    if first == second:
        raise IllegalMoveError(gettext("A pair is two different cards"))
    cards = position.top(first), position.top(second)
    if (total := sum(map(value, cards))) != PAIR_TOTAL:
        # Translators: "cards" names two, as in "the 8♣ and the 4♥".
        message = gettext("%(cards)s add up to %(total)s, not 13")
        raise IllegalMoveError(capitalised(message % {"cards": the_cards(cards), "total": total}))
    variant = position.variant
    piles = sorted((first, second), key=lambda pile: pair_order(variant, pile))
    return "+".join(variant.pile_names[pile] for pile in piles)
