from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from frontend.formats import and_list
from games.coach.trained import has_coach
from games.common.api import Json
from games.common.pages import page
from games.deals import graded
from games.deals.pictures import sample_picture
from games.engine.builds import Build, PileRule
from games.engine.variants import SIXTY_THIEVES, Variant, find_variant
from games.models.codes import read_code


@page
def rules(request: HttpRequest, variant: str = SIXTY_THIEVES.id) -> HttpResponse:
    chosen = find_variant(variant)
    code = read_code(request.GET.get("next", "").removeprefix("/game/"))
    context = {**rules_context(chosen), "back_to_game": code and f"/game/{code}"}
    return render(request, rules_templates(chosen), context)


def rules_templates(variant: Variant) -> list[str]:
    return [f"rules/{variant.id}.html", "rules/base.html"]


def rules_context(variant: Variant) -> Json:
    return {
        "has_coach": has_coach(variant),
        "variant": variant,
        "picture": sample_picture(variant),
        "picture_text": _describe_picture(variant),
        "picture_shape": _shape(variant),
        "column_rules": _emphasised(variant.column_rules),
        "foundation_rules": _emphasised(variant.foundation_rules),
        "grades": graded.bounds(variant),
    }


def _emphasised(rules: tuple[PileRule, ...]) -> list[tuple[str, Build]]:
    """Each rule's sentence as HTML, with its build."""
    return [
        (
            mark_safe(rule.sentence(format_html("<strong>{}</strong>", rule.build.summary))),
            rule.build,
        )
        for rule in rules
    ]


def _describe_picture(variant: Variant) -> str:
    shows_foundations = variant.foundations and not (variant.removes_runs or variant.removes_pairs)
    has = {
        pgettext("in the picture", "cells"): variant.cells,
        pgettext("in the picture", "foundations"): shows_foundations,
        pgettext("in the picture", "overlapping rows"): variant.places,
        pgettext("in the picture", "columns"): not variant.places,
        pgettext("in the picture", "waste"): variant.has_waste,
        pgettext("in the picture", "stock"): variant.stock_count,
    }
    parts = and_list([part for part, is_there in has.items() if is_there])
    # Translators: "parts" is a list such as "columns, waste and stock".
    return _("A game in progress, with its %(parts)s") % {"parts": parts}


def _shape(variant: Variant) -> str:
    """On a phone, a long waste needs a taller picture."""
    return "framed tall" if variant.has_waste and variant.decks > 1 else "framed square"
