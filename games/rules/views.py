from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.pages import page
from games.deals import graded
from games.deals.pictures import sample_picture
from games.engine.variants import SIXTY_THIEVES, Variant, find_variant
from games.models.codes import read_code


@page
def rules(request: HttpRequest, variant: str = SIXTY_THIEVES.id) -> HttpResponse:
    chosen = find_variant(variant)
    code = read_code(request.GET.get("next", "").removeprefix("/game/"))
    context = {
        "variant": chosen,
        "picture": sample_picture(chosen),
        "picture_text": _describe_picture(chosen),
        "grades": graded.bounds(chosen),
        "back_to_game": code and f"/game/{code}",
    }
    return render(request, [f"rules/{chosen.id}.html", "rules/base.html"], context)


def _describe_picture(variant: Variant) -> str:
    *parts, last = (
        *(["cells"] if variant.cells else []),
        *["foundations", "columns"],
        *([] if variant.is_open else ["waste", "stock"]),
    )
    return f"A game in progress, with its {', '.join(parts)} and {last}"
