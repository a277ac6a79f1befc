"""Everything stored about a player, for them to keep.

It names no card and no sealed seed. A log holds only moves between piles.
"""

from collections import defaultdict

from games.common.api import Json
from games.common.rate_limits import HourlyLimit
from games.models import Event, Game, Player

EXPORTS = HourlyLimit("downloads of your data", 20)


def personal_data(player: Player) -> Json:
    logs: defaultdict[int, list[Json]] = defaultdict(list)
    events = Event.objects.filter(game__player=player).order_by("game_id", "version")
    for game, version, action, auto, at in events.values_list(
        "game", "version", "action", "auto", "at"
    ):
        logs[game].append({"version": version, "do": action, "auto": auto, "at": at})
    games = player.games.select_related("deal", "race").order_by("pk")
    return {
        "profile": _profile(player),
        "games": [_game(game) | {"log": logs[game.pk]} for game in games],
        "races": [
            {
                "code": seat.race.code,
                "variant": seat.race.variant,
                "status": seat.race.status,
                "minutes": seat.race.minutes,
                "started_at": seat.race.starts_at,
                "host": seat.race.host_id == player.pk,
                "rating_change": seat.rating_change,
            }
            for seat in player.races.select_related("race").order_by("pk")
        ],
        "ratings": list(
            player.ratings.order_by("variant").values("variant", "points", "races", "mu", "sigma")
        ),
        "looks": [
            {"deal": deal, "at": at}
            for deal, at in player.looks.order_by("pk").values_list("deal__code", "at")
        ],
    }


def _profile(player: Player) -> Json:
    user = player.user
    return {
        "code": player.code,
        "name": player.name,
        "name_hidden": player.is_name_hidden,
        "created_at": player.created_at,
        "account": user
        and {"email": user.email, "created_at": user.date_joined, "last_login": user.last_login},
    }


def _game(game: Game) -> Json:
    return {
        "game": game.code,
        "variant": game.deal.variant,
        "deal": game.deal.code,
        "number": game.deal.number,
        "daily": game.deal.day,
        "race": game.race and game.race.code,
        "created_at": game.created_at,
        "status": game.status,
        "score": game.score,
        "moves": game.moves,
        "seconds": game.seconds,
        "clean": game.is_clean,
        "watchable": game.is_watchable,
    }
