from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.pages import page
from games.deals import graded
from games.deals.pictures import sample_picture
from games.engine.variants import SIXTY_THIEVES, find_variant
from games.models.codes import read_code


@page
def rules(request: HttpRequest, variant: str = SIXTY_THIEVES.id) -> HttpResponse:
    chosen = find_variant(variant)
    code = read_code(request.GET.get("next", "").removeprefix("/game/"))
    context = {
        "variant": chosen,
        "picture": sample_picture(chosen),
        "grades": graded.bounds(chosen),
        "back_to_game": code and f"/game/{code}",
    }
    return render(request, [f"rules/{chosen.id}.html", "rules/base.html"], context)
