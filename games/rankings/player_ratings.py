"""Keeps each player's ratings equal to their performances. Like tallies, they are recounted."""

from collections.abc import Iterable

from django.db.models import Case, Exists, IntegerField, OuterRef, Subquery, When
from django.db.models.functions import Least

from games.engine.variants import VARIANTS
from games.models import Event, Game, Performance, Player, PlayerRating
from games.rankings import rating_scale


def recount(player: Player, variant_ids: Iterable[str] = VARIANTS) -> None:
    """The caller holds the player's lock."""
    own = Performance.objects.filter(game__player=player, game__player__is_deleted=False)
    # A guest and the account that it joined may each have had a first attempt at one deal.
    first_event = Event.objects.filter(game=OuterRef("game"), version=1)
    own = own.alias(began=Subquery(first_event.values("at")))
    others = own.filter(game__deal=OuterRef("game__deal")).exclude(pk=OuterRef("pk"))
    earlier = others.filter(began__lt=OuterRef("began"))
    is_listed = Exists(Game.objects.not_held_back().filter(pk=OuterRef("game")))
    # Leaving out a game that is held back would let a player drop a bad one by rushing it.
    worth = Case(
        When(is_listed, then="points"),
        default=Least("points", rating_scale.START),
        output_field=IntegerField(),
    )
    for variant_id in variant_ids:
        counted = own.filter(~Exists(earlier), game__deal__variant=variant_id).order_by("-game")
        if points := list(counted.values_list(worth, flat=True)):
            fields = {**rating_scale.estimate(points)._asdict(), "games": len(points)}
            PlayerRating.objects.update_or_create(
                player=player, variant=variant_id, defaults=fields
            )
        else:
            PlayerRating.objects.filter(player=player, variant=variant_id).delete()
