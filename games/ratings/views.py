"""What the end of a game shows its player: par, and what the game did for their rating."""

from statistics import fmean

from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.coach.trained import require_coach
from games.common.api import Json, json_endpoint
from games.common.errors import RefusalError
from games.engine.game import Status
from games.fair_play import access
from games.fair_play.ranked import ranked_part
from games.models import Game, Performance, PlayerRating
from games.players import identity
from games.ratings import achievements
from games.records import lookups


@json_endpoint("GET")
def game_rating(request: HttpRequest, code: str) -> Json:
    record = lookups.find_game(code)
    access.require_owner(record, identity.player_id(request.session))
    access.require_no_tournament(record.deal)
    require_coach(record.deal.rules)
    if record.status == Status.PLAYING:
        raise RefusalError("illegal", _("This game has no par until it has ended"))
    performance = Performance.objects.filter(game=record, version=record.version).first()
    access.grant_request(request, record)
    if record.deal.level_scores is None or (performance is None and ranked_part(record)):
        return {"done": False}
    best, fewest = achievements.previous_best(record), achievements.previous_fewest_moves(record)
    is_higher = best is not None and record.score > best
    is_shorter = fewest is not None and record.status == Status.WON and record.moves < fewest
    return {
        "done": True,
        "par": record.deal.par,
        "levels": [round(fmean(scores)) for scores in record.deal.level_scores],
        "par_moves": record.deal.par_moves,
        "level_moves": record.deal.moves_of_wins,
        "performance": performance and {"score": performance.score, "points": performance.points},
        "rating": _rating_view(record),
        "change": achievements.rating_change(record),
        "previous_best": best,
        "previous_fewest_moves": fewest,
        "personal_best": record.is_clean and (is_higher or is_shorter),
    }


def _rating_view(record: Game) -> Json | None:
    ratings = PlayerRating.objects.filter(player=record.player_id, variant=record.deal.variant)
    rating = ratings.first()
    if rating is None:
        return None
    return {
        "points": rating.points,
        "games": rating.games,
        "provisional": rating.is_provisional,
    }
