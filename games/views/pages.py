"""The pages around the table."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.functional import SimpleLazyObject

from games.engine.errors import MalformedInputError
from games.engine.shuffle import parse_deal_number
from games.engine.variants import SIXTY_THIEVES, VARIANTS, find_variant
from games.services import attempts, challenges, deals, leaderboards, players
from games.services.public import Json
from games.views.daily import teaser_context
from games.views.errors import page
from games.views.rankings import wanted_page, wants_clean
from games.views.samples import picture_of, sample_picture


def site_context(request: HttpRequest) -> Json:
    """What every template may use."""
    player = SimpleLazyObject(lambda: players.current_player(request.session))
    return {"player": player, "variants": VARIANTS.values()}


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


@page
def rules(request: HttpRequest, variant: str = SIXTY_THIEVES.id) -> HttpResponse:
    chosen = find_variant(variant)
    context = {"variant": chosen, "picture": sample_picture(chosen)}
    return render(request, [f"rules/{chosen.id}.html", "rules/base.html"], context)


@page
def deal(request: HttpRequest, code: str) -> HttpResponse:
    found, player = deals.find_deal(code), players.current_player(request.session)
    if race := attempts.race_under_way(found):
        return redirect(race)
    clean_only = wants_clean(request)
    context = {
        "deal": found,
        "rival": challenges.find(found, request.GET.get("beat", "")),
        "origin": request.build_absolute_uri("/").rstrip("/"),
        "variant": found.rules,
        "picture": picture_of(found.opening()),
        "clean_only": clean_only,
        "board": leaderboards.deal_leaderboard(
            found, player.pk if player else None, clean_only=clean_only, page=wanted_page(request)
        ),
        "unfinished": player and attempts.unfinished_games(player).filter(deal=found).first(),
        "has_played": player and player.games.filter(deal=found).begun().exists(),
    }
    return render(request, "deals/deal.html", context)


def _home(request: HttpRequest, form: Json | None = None, status: int = 200) -> HttpResponse:
    context: Json = {
        "offers": [(variant, sample_picture(variant)) for variant in VARIANTS.values()],
        **teaser_context(request),
        **(form or {}),
    }
    if player := players.current_player(request.session):
        context["unfinished"] = attempts.unfinished_games(player)[:4]
        context["results"] = leaderboards.recent_results(player, most=8)
    return render(request, "home/home.html", context, status=status)
