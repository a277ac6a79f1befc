"""Finished games written straight to the test database, for what ranks and sums them."""

from datetime import datetime

from games.common import context
from games.deals import deals
from games.engine.variants import PENTA, Variant
from games.models import Deal, Game, Player
from games.rankings import tallies
from tests.support.stored import new_player


def result(
    deal: Deal | None,
    score: int,
    moves: int = 10,
    seconds: int = 10,
    player: Player | None = None,
    at: datetime | None = None,
    **fields: object,
) -> Game:
    """A game begun and ended `at`, by default a new player's on a new sealed Penta deal."""
    deal, at = deal or deals.new_sealed_deal(PENTA), at or context.now()
    status = "won" if score == deal.rules.card_count else "resigned"
    game = Game.objects.create(
        player=player or new_player(),
        deal=deal,
        score=score,
        moves=moves,
        version=moves + 1,
        milliseconds=seconds * 1000,
        moved_at=at,
        **{"status": status, **fields},
    )
    game.created_at = at
    game.save(update_fields=["created_at"])
    tallies.refresh_player(game.player)
    return game


def daily_deal(day: str, variant: Variant = PENTA) -> Deal:
    fields = deals.sealed_fields(variant)
    return Deal.objects.get_or_create(variant=variant.id, day=day, defaults=fields)[0]
