"""Which cards a person may see. States, replays, reviews and pictures all get their cards here."""

from typing import NamedTuple, Self

from games.common.api import Json
from games.common.errors import RefusalError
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
    drawn: Pile = ()  # For replaying a game that has ended: cards of the stock, in their order.

    @classmethod
    def face_up(cls, position: Position, drawn: Pile = ()) -> Self:
        return cls(position.variant, position.piles, position.stock_left, drawn)

    def as_json(self) -> Json:
        piles = dict(zip(self.variant.pile_names, self.piles, strict=True))
        return {"stock": self.stock_left, "piles": piles}


def visible_cards(subject: Snapshot | Deal, granted: Access) -> VisibleCards:
    """What someone with this access may see of a game, or of a deal's opening.

    It makes no query, so that a socket can call it for every state.
    """
    if granted.is_denied:
        raise RefusalError("forbidden", granted.value)
    if isinstance(subject, Deal):
        return VisibleCards.face_up(subject.opening())
    if granted is Access.OPENING:
        return VisibleCards.face_up(subject.record.deal.opening())

    position, status = subject.game.position, subject.game.status
    # Since access was granted, the owner may have reopened the game or stopped showing it.
    if granted is Access.SPECTATOR and not access.is_shown(subject.record, status):
        raise RefusalError("forbidden", "The player has stopped showing this game")
    if status is Status.PLAYING:
        return VisibleCards.face_up(position)
    # The solver's win draws the whole stock.
    drawn = position.stock if granted is Access.SOLVER else position.stock[: subject.most_drawn]
    return VisibleCards.face_up(position, drawn)
