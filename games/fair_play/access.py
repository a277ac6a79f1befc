"""Who may see a game or a deal.

Another player's waste shows the order of the stock. So a look at their game is refused, or it ends
the viewer's chance of a clean result on that deal.
"""

from copy import copy
from enum import Enum

from django.db.models import Q
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common.errors import RefusalError
from games.common.rate_limits import address_of
from games.engine.game import Status
from games.fair_play import clean
from games.models import Deal, Game, Race, Tournament
from games.players import identity
from games.records import open_days, replay_limit


class Access(Enum):
    """What a person may see. The value of a denial is its message."""

    OWNER = "owner"
    SPECTATOR = "spectator"
    SOLVER = "solver"  # The game, and the solver's own game on the same deal.
    OPENING = "opening"  # Only the cards that are dealt face up.

    PRIVATE = gettext_noop("This is another player's game")
    RACE = gettext_noop(
        "The cards of a race stay hidden until you have stopped, or the race is over"
    )
    TOURNAMENT = gettext_noop("The cards of a tournament stay hidden until it has closed")
    DAILY = gettext_noop("Today's daily deal stays hidden until you have finished it")
    AHEAD = gettext_noop("While a daily is open, the games that beat yours stay hidden")
    ASK = gettext_noop(
        "After a look, your own games on this deal are practice. Agree to that first"
    )

    @property
    def is_denied(self) -> bool:
        return self in _DENIALS

    def refusal(self) -> RefusalError:
        return RefusalError("forbidden", _(self.value))


_DENIALS = (Access.PRIVATE, Access.RACE, Access.TOURNAMENT, Access.DAILY, Access.AHEAD, Access.ASK)

# The games of a race or a tournament stay off profiles until it is over for everyone.
PUBLIC_RESULTS = (Q(race=None) | Q(race__status=Race.Status.FINISHED)) & (
    Q(deal__tournament=None) | Q(deal__tournament__status=Tournament.Status.FINISHED)
)
_CLEAN_IN_PLAY = Q(status=Status.PLAYING, is_clean=True)


def to_game(game: Game, viewer_id: int | None) -> Access:
    if game.player_id == viewer_id:
        return Access.OWNER
    # Anyone can join late as a new guest, so even a player who has finished could profit.
    if game.deal.is_in_tournament:
        return Access.TOURNAMENT
    own = Game.objects.filter(deal=game.deal, player=viewer_id)
    stopped = own.exclude(status=Status.PLAYING)
    # The deal decides, because a login can turn one of a race's games into a solo game.
    if race := running_race(game.deal):
        return Access.SPECTATOR if stopped.filter(race=race).exists() else Access.RACE
    if not is_shown(game, game.status):
        return Access.PRIVATE
    # A reopened loss can be a clean game in play beside a finished one.
    is_done = stopped.begun().exists() and not own.filter(_CLEAN_IN_PLAY).exists()
    if open_days.open_until(game.deal):
        if not is_done:
            return Access.DAILY
        # A second guest could copy a better game move for move, and be faster.
        as_good = Q(score__gt=game.score) | Q(score=game.score, moves__lte=game.moves)
        is_behind = not game.is_watchable and not stopped.begun().filter(as_good).exists()
        return Access.AHEAD if is_behind else Access.SPECTATOR
    if is_done or (viewer_id and clean.has_looked(viewer_id, game.deal)):
        return Access.SPECTATOR
    return Access.ASK


def to_deal(deal: Deal) -> Access:
    if deal.is_in_tournament:
        return Access.TOURNAMENT
    return Access.RACE if running_race(deal) else Access.OPENING


def grant(game: Game, viewer_id: int | None, address: str) -> Access:
    """Call this before replaying a game for someone. It records their look, or raises why not."""
    replay_limit.count_replay(game, address)
    granted = to_game(game, viewer_id)
    if granted.is_denied:
        raise granted.refusal()
    if granted is Access.SPECTATOR and viewer_id and not clean.has_looked(viewer_id, game.deal):
        clean.give_up(viewer_id, game.deal)
    return granted


def grant_socket(game: Game, viewer_id: int | None, address: str) -> Access:
    """Someone who has looked at the deal may wait for a hidden game to be shown.

    `visible_cards` refuses them each state until it is.
    """
    is_hidden = game.player_id != viewer_id and to_game(game, viewer_id) is Access.PRIVATE
    shown = copy(game)
    shown.is_watchable = True
    has_looked = is_hidden and viewer_id and clean.has_looked(viewer_id, game.deal)
    # A hint on a daily is a look too, but it must not open the games of others.
    if has_looked and to_game(shown, viewer_id) is Access.SPECTATOR:
        replay_limit.count_replay(game, address)
        return Access.SPECTATOR
    return grant(game, viewer_id, address)


def grant_request(request: HttpRequest, game: Game) -> Access:
    return grant(game, identity.player_id(request.session), address_of(request))


def require_owner(game: Game, player_id: int | None) -> None:
    if game.player_id != player_id:
        raise Access.PRIVATE.refusal()


def require_no_tournament(deal: Deal) -> None:
    """For what even a game's own player gets only after the close, such as its replay or par."""
    if deal.is_in_tournament:
        raise Access.TOURNAMENT.refusal()


def require_playable(deal: Deal) -> None:
    require_no_tournament(deal)
    if to_deal(deal).is_denied:
        raise RefusalError(
            "forbidden", _("This deal is being raced. Play it once the race is over")
        )


def is_shown(game: Game, status: str) -> bool:
    """Whether anyone but its owner may see the game while it has this status."""
    return status != Status.PLAYING or game.is_watchable or game.race_id is not None


def running_race(deal: Deal) -> Race | None:
    return Race.objects.filter(deal=deal, status=Race.Status.RUNNING).first()
