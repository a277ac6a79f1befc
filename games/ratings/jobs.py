"""The jobs that follow a game's end. One may be run twice, so it stores its result in one step."""

from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.db.models import F, Q
from django_tasks import task

from games.coach.trained import has_coach
from games.common import context
from games.engine.game import Status
from games.fair_play.ranked import ranked_part
from games.models import Deal, Game, Performance, Player
from games.rankings import player_ratings, rating_scale
from games.records import snapshots
from games.suspect_play.jobs import check_game
from games.workers import coaching

_LOST_AFTER = timedelta(minutes=5)  # A game whose job has not succeeded by then is due again.


def queue_next() -> None:
    """The latest comes first, so that a player does not wait behind a site's old games."""
    due = Game.objects.filter(rate_at__lte=context.now())
    if game_id := due.order_by("-rate_at", "-pk").values_list("pk", flat=True).first():
        with transaction.atomic():
            # Another worker may have been first.
            if due.filter(pk=game_id).update(rate_at=context.now() + _LOST_AFTER):
                rate_game.enqueue(game_id)


@task()
def rate_game(game_id: int) -> None:
    record = snapshots.records().filter(pk=game_id).first()
    if record is None:
        return
    if not record.computer and has_coach(record.deal.rules):
        _rate(record)
    # If it has ended again since it was read, or a login has moved it, it must be rated again.
    same = Game.objects.filter(pk=game_id, player=record.player_id, rate_at=record.rate_at)
    with transaction.atomic():
        if same.update(rate_at=None) and settings.CHECKS_PLAY and not record.computer:
            check_game.enqueue(game_id)


def _rate(record: Game) -> None:
    part, has_ended = ranked_part(record), record.status != Status.PLAYING
    if part is None and not has_ended:
        return
    levels = _level_merits(record.deal)
    if part:
        merit = rating_scale.merit(record.deal.rules, part.score, part.moves)
        _store(record, part.score, rating_scale.points(merit, levels))
        if has_ended:
            _rate_abandoned_games(record)


def _level_merits(deal: Deal) -> list[list[float]]:
    if deal.level_scores is None:
        deal.level_scores, deal.level_moves = coaching.level_results(deal.opening())
        Deal.objects.filter(pk=deal.pk).update(
            level_scores=deal.level_scores, level_moves=deal.level_moves
        )
    if deal.level_moves is None:
        return [list(scores) for scores in deal.level_scores]
    merit = partial(rating_scale.merit, deal.rules)
    levels = zip(deal.level_scores, deal.level_moves, strict=True)
    return [list(map(merit, scores, moves)) for scores, moves in levels]


@transaction.atomic
def _store(record: Game, score: int, points: int) -> None:
    # A login may have moved the game since it was read, or its player may have been deleted.
    owners = Player.objects.filter(games=record, is_deleted=False)
    player = owners.select_for_update(no_key=True, of=("self",)).first()
    is_outdated = Performance.objects.filter(game=record, version__gt=record.version).exists()
    if player and not is_outdated and Game.objects.filter(pk=record.pk, player=player).exists():
        fields = {"version": record.version, "score": score, "points": points}
        Performance.objects.update_or_create(game=record, defaults=fields)
        player_ratings.recount(player, [record.deal.variant])


def _rate_abandoned_games(ended: Game) -> None:
    """Otherwise a player could finish only the games that go well."""
    in_play = Game.objects.begun().filter(
        Q(performance=None) | Q(performance__version__lt=F("version")),
        moved_at__lte=ended.moved_at,  # Not the game that they have gone on to.
        player=ended.player_id,
        status=Status.PLAYING,
        race=None,
        deal__variant=ended.deal.variant,
        deal__sealed=True,
    )
    for game_id in list(in_play.values_list("pk", flat=True)):  # One lock at a time.
        Game.objects.filter(pk=game_id).update(rate_at=context.now())
