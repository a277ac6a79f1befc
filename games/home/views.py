from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.common import context, game_lists
from games.common.api import Json, json_endpoint
from games.common.pages import page
from games.common.paging import wanted_page
from games.daily.views import teaser_context
from games.deals.pictures import sample_picture
from games.engine.errors import MalformedInputError
from games.engine.shuffle import parse_deal_number
from games.engine.variants import SIXTY_THIEVES, Variant, find_variant
from games.fair_play import access
from games.fair_play.states import state_view
from games.home import activity, unfinished
from games.models import Game
from games.models.race import lobbies_of
from games.players import identity
from games.puzzles import views as puzzles
from games.rankings import leaderboards
from games.records import lookups, snapshots

_MOST_LOBBIES = 3
_MOST_OTHER_GAMES = 5
_MOST_SHORTCUTS = 5


@page
def home(request: HttpRequest) -> HttpResponse:
    return _home(request)


@page
def play_number(request: HttpRequest) -> HttpResponse:
    """Where the "play deal number" form goes."""
    if not request.GET:
        return redirect("home")
    typed = {"variant": request.GET.get("variant", ""), "number": request.GET.get("number", "")}
    try:
        variant = find_variant(typed["variant"])
        number = parse_deal_number(typed["number"], variant.classic_numbers)
    except MalformedInputError as error:
        return _home(request, {"typed": typed, "number_error": str(error)}, status=400)
    return redirect("play-number", variant=variant.id, number=number)


@json_endpoint("POST")
def resign(request: HttpRequest, code: str) -> Json:
    game = lookups.find_game(code)
    access.require_owner(game, identity.player_id(request.session))
    granted = access.grant_request(request, game)
    unfinished.give_up(game)
    return state_view(snapshots.load(game), granted)


def _offered() -> list[Variant]:
    """The main games, and the first of a few families. The gallery has the rest."""
    others = [members[0] for members in game_lists.other_families().values()]
    return game_lists.main_games() + others[:_MOST_OTHER_GAMES]


def _short_title(variant: Variant) -> str:
    """The family stands for a name such as "Spider, One Suit", so that several fit in a row."""
    return variant.family_title if "," in variant.name else variant.title


def _home(request: HttpRequest, form: Json | None = None, status: int = 200) -> HttpResponse:
    player = identity.current_player(request.session)
    viewer_id = player.pk if player else None
    latest = Game.objects.begun().filter(player=viewer_id or 0).select_related("deal").last()
    shown: Json = {
        "now": context.now(),
        "is_newcomer": latest is None,
        "next_variant": latest.deal.rules if latest else SIXTY_THIEVES,
        "offers": [(variant, sample_picture(variant)) for variant in _offered()],
        "shortcuts": [(each, _short_title(each)) for each in _offered()[:_MOST_SHORTCUTS]],
        "waiting": activity.waiting_races(viewer_id),
        "live": activity.live_games(viewer_id),
        "tournaments": activity.open_tournaments(viewer_id),
        **teaser_context(request),
        **puzzles.teaser_context(request),
        **(form or {}),
    }
    if player:
        shown["current"] = unfinished.in_order(player).first()
        shown["unfinished"] = unfinished.page_of_games(player, wanted_page(request))
        shown["lobbies"] = lobbies_of(player.pk)[:_MOST_LOBBIES]
        shown["results"] = leaderboards.recent_results(player, most=8)
    return render(request, "home/home.html", shown, status=status)
