from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.common.api import Json
from games.common.pages import page
from games.daily.views import teaser_context
from games.deals.pictures import sample_picture
from games.engine.errors import MalformedInputError
from games.engine.shuffle import parse_deal_number
from games.engine.variants import VARIANTS, find_variant
from games.players import identity
from games.rankings import leaderboards
from games.records import lookups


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
        variant, number = find_variant(typed["variant"]), parse_deal_number(typed["number"])
    except MalformedInputError as error:
        return _home(request, {"typed": typed, "number_error": str(error)}, status=400)
    return redirect("play-number", variant=variant.id, number=number)


def _home(request: HttpRequest, form: Json | None = None, status: int = 200) -> HttpResponse:
    context: Json = {
        "offers": [(variant, sample_picture(variant)) for variant in VARIANTS.values()],
        **teaser_context(request),
        **(form or {}),
    }
    if player := identity.current_player(request.session):
        context["unfinished"] = lookups.unfinished_games(player)[:4]
        context["results"] = leaderboards.recent_results(player, most=8)
    return render(request, "home/home.html", context, status=status)
