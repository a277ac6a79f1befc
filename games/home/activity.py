"""What other people are doing now. Each list is short, and read through an index."""

from datetime import timedelta

from games.common import context
from games.engine.game import Status
from games.fair_play import access
from games.fair_play.access import Access
from games.models import Game, Race, Tournament
from games.races import lobby
from games.tournaments import listing

SHOWN = 3  # Of each kind.
LIVE_FOR = timedelta(minutes=5)  # After a game's last move.
WATCHABLE_READ = 500
_CHECKED = 4 * SHOWN


def waiting_races(viewer_id: int | None) -> list[Race]:
    """Without the viewer's own, which the page lists among their games."""
    races = lobby.open_races()
    return list((races.exclude(racers__player=viewer_id) if viewer_id else races)[:SHOWN])


def open_tournaments(viewer_id: int | None) -> list[Tournament]:
    return listing.open_now(viewer_id)[:SHOWN]


def live_games(viewer_id: int | None) -> list[Game]:
    """Those that the viewer may watch, if need be after agreeing to a look. Latest move first."""
    # No index may cover the time of a move, so only the newest watchable games are read.
    newest = Game.objects.filter(is_watchable=True).order_by("-pk").values("pk")[:WATCHABLE_READ]
    live = Game.objects.filter(
        pk__in=newest,
        status=Status.PLAYING,
        moved_at__gt=context.now() - LIVE_FOR,
        player__is_deleted=False,
    )
    found: dict[int, Game] = {}  # One for each player.
    for game in live.select_related("player", "deal").order_by("-moved_at")[:_CHECKED]:
        if len(found) == SHOWN:
            break
        if access.to_game(game, viewer_id) in (Access.SPECTATOR, Access.ASK):
            found.setdefault(game.player_id, game)
    return list(found.values())
