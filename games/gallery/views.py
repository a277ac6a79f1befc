"""The gallery's page. It holds every game, and hides those that the filters leave out."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common import game_lists
from games.common.pages import page
from games.deals.pictures import sample_picture
from games.engine.variants import VARIANTS, Variant
from games.gallery import filters
from games.models import Game
from games.players import identity

RECENT_SHOWN = 4
_GAMES_READ = 200  # Of the player's latest, so that a long record costs no more than a short one.


@page
def gallery(request: HttpRequest) -> HttpResponse:
    wanted = filters.read(request.GET.dict())
    recent = _recently_played(identity.player_id(request.session))
    cards = [
        {
            "variant": variant,
            "picture": sample_picture(variant),
            "traits": filters.traits(variant),
            "search_text": filters.search_text(variant),
            "is_recent": variant in recent,
            "is_shown": wanted.matches(variant),
        }
        for variant in dict.fromkeys((*recent, *game_lists.all_games()))
    ]
    shown = {
        "wanted": wanted,
        "longest_search": filters.LONGEST_SEARCH,
        "cards": cards,
        "found": sum(map(wanted.matches, VARIANTS.values())),
    }
    return render(request, "gallery/gallery.html", shown)


def _recently_played(player_id: int | None) -> list[Variant]:
    """Latest first."""
    if player_id is None:
        return []
    games = Game.objects.begun().filter(player=player_id).order_by("-pk")
    played = dict.fromkeys(games.values_list("deal__variant", flat=True)[:_GAMES_READ])
    return [VARIANTS[each] for each in played if each in VARIANTS][:RECENT_SHOWN]
