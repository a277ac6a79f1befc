"""The guided game's page. The browser plays it alone, so nothing is stored."""

from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.common.errors import RefusalError
from games.common.local_paths import local_path
from games.common.pages import page
from games.deals import graded
from games.deals.variant_tables import variant_view
from games.engine.difficulty import EASY
from games.engine.errors import MalformedInputError
from games.engine.variants import VARIANTS, Variant, find_variant
from games.fair_play.visible import VisibleCards
from games.records import lookups
from games.tutorial.lesson import games_like, lesson_for


@page
def learn(request: HttpRequest) -> HttpResponse:
    next_path, game = local_path(request.GET.get("next", "")), request.GET.get("game", "").strip()
    variant = find_variant(game) if game else _game_at(next_path)
    if not variant.is_plain:  # No lesson teaches it, so its rules must do.
        back = {"next": next_path} if _kind_of(next_path or "/") == "game" else None
        return redirect(reverse("rules", args=[variant.id], query=back))
    lesson = lesson_for(variant)
    setup = {
        "variant": variant_view(variant),
        "start": VisibleCards.face_up(lesson.start).as_json(),
        "steps": [{"move": step.move, "card": step.card} for step in lesson.steps],
        "teaches": games_like(variant),
    }
    first_deal = reverse("play", args=[variant.id])
    if graded.bounds(variant):
        first_deal += f"?deal={EASY}"
    next_path = next_path or first_deal
    shown = {
        "variant": variant,
        "steps": lesson.steps,
        "setup": setup,
        "next_path": next_path,
        "next_kind": _kind_of(next_path),
    }
    return render(request, "tutorial/learn.html", shown)


def _game_at(path: str) -> Variant:
    """The game that is played at a path, or else the site's first."""
    with suppress(MalformedInputError, RefusalError):
        match urlsplit(path).path.split("/"):
            case ["", "play", name, *_]:
                return find_variant(name)
            case ["", "deal", code, *_]:
                return lookups.find_deal(code).rules
    return next(iter(VARIANTS.values()))


def _kind_of(path: str) -> str:
    """What the last button leads to."""
    address = urlsplit(path)
    query, section = parse_qs(address.query), address.path.split("/")[1]
    if "beat" in query:
        return "challenge"
    if query.get("deal") == [EASY]:
        return "easy"
    return {"play": "deal", "deal": "deal", "game": "game"}.get(section, "")
