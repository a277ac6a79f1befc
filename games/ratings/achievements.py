"""What an ended game did for its player: for their rating, and against their best score."""

from django.db.models import Max, Min, QuerySet

from games.engine.game import Status
from games.models import Game, Performance
from games.rankings import player_ratings


def rating_change(record: Game) -> int | None:
    """None if the game was not rated, or was the first that was."""
    variant_id = record.deal.variant
    own = Performance.objects.filter(game__player=record.player_id, game__deal__variant=variant_id)
    if not own.filter(game=record).exists():
        return None
    most = own.filter(game__gt=record.pk).count() + 2  # From the rating before this game.
    ratings = player_ratings.history(record.player, variant_id, most)
    return ratings[1] - ratings[0] if len(ratings) == most else None


def previous_best(record: Game) -> int | None:
    """The best clean score in this variant that the player had when the game ended."""
    best: int | None = _earlier_results(record).aggregate(best=Max("score"))["best"]
    return best


def previous_fewest_moves(record: Game) -> int | None:
    """The same for the shortest win, if the game ranks by moves."""
    if not record.deal.rules.ranks_by_moves:
        return None
    wins = _earlier_results(record).filter(status=Status.WON)
    fewest: int | None = wins.aggregate(fewest=Min("moves"))["fewest"]
    return fewest


def _earlier_results(record: Game) -> QuerySet[Game]:
    results = Game.objects.results().filter(
        player=record.player_id,
        deal__variant=record.deal.variant,
        is_clean=True,
        moved_at__lte=record.moved_at,
    )
    return results.exclude(pk=record.pk)
