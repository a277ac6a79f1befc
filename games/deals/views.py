"""A deal's page, which is its share link, and the picture that a chat shows for that link."""

from functools import lru_cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language, override
from django.views.decorators.http import require_safe

from games.common.api import Json, json_endpoint
from games.common.errors import RefusalError
from games.common.pages import origin_of, page
from games.common.paging import wanted_page
from games.deals import challenges, graded, pool
from games.deals.pictures import opening_picture
from games.deals.preview_image import draw_opening
from games.engine.variants import find_variant
from games.fair_play import access
from games.fair_play.visible import VisibleCards, visible_cards
from games.models import Deal, Race
from games.players import identity
from games.rankings import challenge_results, leaderboards
from games.rankings.challenge_results import Outcome
from games.rankings.views import group_context, mark_of, wanted_group, wants_clean, wants_held
from games.records import lookups

_YEAR = 365 * 24 * 3600


@page
def deal_page(request: HttpRequest, code: str) -> HttpResponse:
    found, player = lookups.find_deal(code), identity.current_player(request.session)
    if race := access.running_race(found):
        return redirect(race)
    clean_only, viewer_id = wants_clean(request), player.pk if player else None
    rival = challenges.find(found, request.GET.get("beat", ""))
    is_sender = rival is not None and rival.player_id == viewer_id
    group = wanted_group(request, viewer_id)
    unfinished = player and lookups.unfinished_games(player).filter(deal=found).first()
    is_newcomer = not (player and player.games.begun().exists())
    beat = f"?beat={rival.code}" if rival and not is_sender else ""
    context = {
        **group_context(group, viewer_id),
        "deal": found,
        "rival": rival,
        "is_sender": is_sender,
        "outcomes": _outcomes(found, viewer_id, is_sender=is_sender) if rival and viewer_id else [],
        "race": Race.objects.filter(deal=found).first(),
        "origin": origin_of(request),
        "variant": found.rules,
        "grades": graded.bounds(found.rules),
        "picture": opening_picture(found),
        "clean_only": clean_only,
        "board": leaderboards.deal_leaderboard(
            found,
            viewer_id,
            clean_only=clean_only,
            page=wanted_page(request),
            mark=mark_of(request),
            shows_held=wants_held(request, default=False),
            among=group.player_ids,
        ),
        "unfinished": unfinished,
        "has_played": player and player.games.filter(deal=found).begun().exists(),
        "is_newcomer": is_newcomer,
        "is_guided": rival and is_newcomer and not unfinished and found.rules.is_plain,
        "preview_path": _preview_path(found),
        "play_path": reverse("play-deal", args=[found.code]) + beat,
    }
    return render(request, "deals/deal.html", context)


def _preview_path(deal: Deal) -> str:
    language = get_language()
    query = None if language == settings.LANGUAGE_CODE else {"language": language}
    return reverse("deal-preview", args=[deal.code], query=query)


def _outcomes(deal: Deal, viewer_id: int, *, is_sender: bool) -> list[Outcome]:
    if is_sender:
        return challenge_results.answers(deal, viewer_id)
    return [taken] if (taken := challenge_results.taken(deal, viewer_id)) else []


@json_endpoint("GET")
def pool_progress(request: HttpRequest, variant: str) -> Json:
    return pool.progress(find_variant(variant))


@require_safe
def deal_preview(request: HttpRequest, code: str) -> HttpResponse:
    """Only the address chooses the language, because a chat keeps one picture for an address."""
    try:
        deal = lookups.find_deal(code)
        opening = visible_cards(deal, access.to_deal(deal))
    except RefusalError:
        raise Http404 from None
    asked = request.GET.get("language", "")
    language = asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
    with override(language):
        picture = _cached_picture(opening, deal.label, language)
    headers = {"Cache-Control": f"public, max-age={_YEAR}", "Content-Language": language}
    return HttpResponse(picture, content_type="image/png", headers=headers)


@lru_cache(maxsize=64)
def _cached_picture(opening: VisibleCards, label: str, language: str) -> bytes:
    """Every chat that a link is pasted into asks for it, often at once."""
    return draw_opening(opening, label)
