from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import get_text_list

from games.coach.trained import has_coach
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
        "has_coach": has_coach(chosen),
        "variant": chosen,
        "picture": sample_picture(chosen),
        "picture_text": _describe_picture(chosen),
        "picture_shape": _shape(chosen),
        "grades": graded.bounds(chosen),
        "back_to_game": code and f"/game/{code}",
    }
    return render(request, [f"rules/{chosen.id}.html", "rules/base.html"], context)


def _describe_picture(variant: Variant) -> str:
    has = {
        "cells": variant.cells,
        "foundations": variant.foundations and not (variant.removes_runs or variant.removes_pairs),
        "overlapping rows" if variant.places else "columns": True,
        "waste": variant.has_waste,
        "stock": variant.stock_count,
    }
    parts = get_text_list([part for part, is_there in has.items() if is_there], "and")
    return f"A game in progress, with its {parts}"


def _shape(variant: Variant) -> str:
    """On a phone, a long waste needs a taller picture."""
    return "framed tall" if variant.has_waste and variant.decks > 1 else "framed square"
