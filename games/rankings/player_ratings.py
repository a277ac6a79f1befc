"""Keeps each player's ratings equal to their performances. Like tallies, they are recounted."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef

from games.engine.variants import VARIANTS
from games.models import Performance, Player, PlayerRating
from games.rankings import rating_scale


def recount(player: Player, variant_ids: Iterable[str] = VARIANTS) -> None:
    """The caller holds the player's lock."""
    own = Performance.objects.filter(game__player=player, game__player__is_deleted=False)
    # A guest and the account that it joined may each have had a first attempt at one deal.
    earlier = own.filter(game__deal=OuterRef("game__deal"), game__lt=OuterRef("game"))
    listed = own.filter(~Exists(earlier), game__in=player.games.not_held_back())
    for variant_id in variant_ids:
        counted = listed.filter(game__deal__variant=variant_id).order_by("-game")
        if points := list(counted.values_list("points", flat=True)):
            fields = {**rating_scale.estimate(points)._asdict(), "games": len(points)}
            PlayerRating.objects.update_or_create(
                player=player, variant=variant_id, defaults=fields
            )
        else:
            PlayerRating.objects.filter(player=player, variant=variant_id).delete()
