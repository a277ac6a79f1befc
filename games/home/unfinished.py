"""A player's unfinished games: listing them, and giving one up without opening its table."""

from django.core.paginator import Page, Paginator
from django.db.models import F, QuerySet

from games.common import changes, context
from games.engine.game import Status
from games.engine.notation import RESIGN
from games.fair_play import contest_rules
from games.models import Game, Player
from games.play import move_log
from games.records import lookups, snapshots

GAMES_A_PAGE = 6


def in_order(player: Player) -> QuerySet[Game]:
    """A race comes first, because its clock is running."""
    games = lookups.unfinished_games(player).select_related("race", "deal__tournament")
    return games.order_by(F("race__starts_at").asc(nulls_last=True), *games.query.order_by)


def page_of_games(player: Player, number: int) -> "Page[Game]":
    return Paginator(in_order(player), GAMES_A_PAGE).get_page(number)


def give_up(game: Game) -> None:
    """A game that has ended stays as it is."""
    snapshot = snapshots.load(game)
    if snapshot.game.status is not Status.PLAYING:
        return
    contest_rules.check(snapshot, RESIGN)
    move_log.resign(snapshot, "given-up", context.now())
    changes.publish("deal", game.deal.code)
    if game.race:
        changes.publish("race", game.race.code)
