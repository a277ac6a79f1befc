"""Keeps each player's ratings equal to their performances. Like tallies, they are recounted."""

from collections.abc import Iterable

from django.db.models import Case, Exists, IntegerField, OuterRef, QuerySet, Subquery, When
from django.db.models.functions import Least

from games.engine.variants import VARIANTS
from games.models import Event, Game, Performance, Player, PlayerRating
from games.rankings import rating_scale


def recount(player: Player, variant_ids: Iterable[str] = VARIANTS) -> None:
    """The caller holds the player's lock."""
    for variant_id in variant_ids:
        if points := _worth(player, _performances(player).filter(game__deal__variant=variant_id)):
            fields = {**rating_scale.estimate(points)._asdict(), "games": len(points)}
            PlayerRating.objects.update_or_create(
                player=player, variant=variant_id, defaults=fields
            )
        else:
            PlayerRating.objects.filter(player=player, variant=variant_id).delete()


def history(player: Player, variant_id: str, most: int) -> list[int]:
    """The rating after each of the player's latest rated games, oldest first."""
    window = rating_scale.GAMES_COUNTED
    own = _performances(player).filter(game__deal__variant=variant_id)
    ids = list(own.order_by("-game").values_list("pk", flat=True)[: most + window])
    points = _worth(player, Performance.objects.filter(pk__in=ids))
    # Where older games were left unread, the oldest that were read only serve the later ratings.
    known = len(points) if len(ids) < most + window else len(points) - window + 1
    ages = reversed(range(min(most, known)))
    return [rating_scale.estimate(points[age:]).points for age in ages]


def _performances(player: Player) -> QuerySet[Performance]:
    return Performance.objects.filter(game__player=player, game__player__is_deleted=False)


def _worth(player: Player, performances: QuerySet[Performance]) -> list[int]:
    """The points of those that count, latest first."""
    # A guest and the account that it joined may each have had a first attempt at one deal.
    began = Subquery(Event.objects.filter(game=OuterRef("game"), version=1).values("at"))
    others = _performances(player).filter(game__deal=OuterRef("game__deal"))
    earlier = others.exclude(pk=OuterRef("pk")).alias(began=began)
    earlier = earlier.filter(began__lt=OuterRef("began"))
    is_listed = Exists(Game.objects.not_held_back().filter(pk=OuterRef("game")))
    # Leaving out a game that is held back would let a player drop a bad one by rushing it.
    worth = Case(
        When(is_listed, then="points"),
        default=Least("points", rating_scale.START),
        output_field=IntegerField(),
    )
    counted = performances.alias(began=began).filter(~Exists(earlier)).order_by("-game")
    return list(counted.values_list(worth, flat=True))
