"""Which cards a person may see. States, replays, reviews and pictures all get their cards here."""

from collections.abc import Container
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from games.common.api import Json
from games.common.errors import RefusalError
from games.engine.cards import FACE_DOWN
from games.engine.game import Status
from games.engine.position import Pile, Position
from games.engine.variants import Variant
from games.fair_play import access
from games.fair_play.access import Access
from games.models import Deal
from games.records.snapshots import Snapshot


class VisibleCards(NamedTuple):
    variant: Variant
    piles: tuple[Pile, ...]
    stock_left: int
    redeals: int = 0
    # For replaying a game that has ended: cards of the stock, in their order, and for each pile
    # the cards that were dealt face down. One that was never turned up is still FACE_DOWN.
    drawn: Pile = ()
    turned_up: tuple[Pile, ...] = ()

    @classmethod
    def face_up(cls, position: Position) -> Self:
        return cls(position.variant, position.piles, position.stock_left, position.redeals)

    def as_json(self) -> Json:
        piles = dict(zip(self.variant.pile_names, self.piles, strict=True))
        redeals = {} if self.variant.stock.redeals == 0 else {"redeals": self.redeals}
        return {"stock": self.stock_left, "piles": piles, **redeals}

    def revealed_json(self) -> Json:
        """What a replay needs besides the opening and the moves."""
        piles = zip(self.variant.pile_names, self.turned_up, strict=False)
        turned_up = {name: cards for name, cards in piles if cards}
        return {"drawn": self.drawn} | ({"turned_up": turned_up} if turned_up else {})


def visible_cards(subject: Snapshot | Deal, granted: Access) -> VisibleCards:
    """What someone with this access may see of a game, or of a deal's opening.

    It makes no query, so that a socket can call it for every state.
    """
    if granted.is_denied:
        raise granted.refusal()
    if isinstance(subject, Deal):
        return VisibleCards.face_up(subject.opening())
    if granted is Access.OPENING:
        return VisibleCards.face_up(subject.record.deal.opening())

    position, status = subject.game.position, subject.game.status
    # Since access was granted, the owner may have reopened the game or stopped showing it.
    if granted is Access.SPECTATOR and not access.is_shown(subject.record, status):
        raise RefusalError("forbidden", _("The player has stopped showing this game"))
    if status is Status.PLAYING:
        return VisibleCards.face_up(position)
    return _with_revealed(position, subject.record.deal, subject.most_drawn, subject.turned_up)


def all_cards(deal: Deal) -> VisibleCards:
    """For playing offline. Anyone can work out the cards of a numbered deal, and of no other."""
    if deal.sealed:
        raise RefusalError("forbidden", _("A sealed deal cannot be played offline"))
    opening = deal.opening()
    return VisibleCards.face_up(opening)._replace(drawn=opening.stock, turned_up=opening.face_down)


def visible_in_win(ended: Snapshot, won: Position, granted: Access) -> VisibleCards | None:
    """What the solver's win reveals, or None if the review of this game may not show it."""
    has_ended = ended.game.status is not Status.PLAYING
    if granted is not Access.SOLVER or not has_ended or not won.turned_up <= ended.turned_up:
        return None
    drawn = max(won.stock_seen, ended.most_drawn)
    return _with_revealed(won, ended.record.deal, drawn, won.turned_up)


def _with_revealed(
    position: Position, deal: Deal, drawn: int, turned_up: Container[tuple[int, int]]
) -> VisibleCards:
    shown = tuple(
        tuple(card if (pile, index) in turned_up else FACE_DOWN for index, card in enumerate(cards))
        for pile, cards in enumerate(position.face_down)
    )
    stock = deal.opening().stock if position.redeals else position.stock
    return VisibleCards.face_up(position)._replace(drawn=stock[:drawn], turned_up=shown)
