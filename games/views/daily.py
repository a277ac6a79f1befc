"""The daily deals' pages. Fetching one stores no game and no player."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.engine.variants import VARIANTS
from games.models import Deal
from games.services import attempts, dailies, daily_archive, leaderboards, players
from games.services.daily_line import daily_line, line_text
from games.services.daily_progress import Progress, progress_on
from games.services.public import Json
from games.views.errors import page
from games.views.json_endpoint import json_endpoint
from games.views.samples import picture_of

LEADERS_SHOWN = 10


@page
def today(request: HttpRequest) -> HttpResponse:
    day = dailies.today()
    deals = {
        variant.id: deal for variant in VARIANTS.values() if (deal := dailies.todays_deal(variant))
    }
    return _day_page(request, day, deals, is_today=True)


@page
def archived(request: HttpRequest, day: str) -> HttpResponse:
    wanted = daily_archive.read_day(day)
    if wanted == dailies.today():
        return redirect("daily")
    return _day_page(request, wanted, daily_archive.deals_of(wanted), is_today=False)


@json_endpoint("GET")
def result_line(request: HttpRequest, code: str) -> Json:
    game = attempts.find_game(code)
    attempts.require_owner(game, players.player_id(request.session))
    return daily_line(game, _origin(request))._asdict()


def teaser_context(request: HttpRequest) -> Json:
    """What `daily/teaser.html` needs."""
    day = dailies.today()
    progress = progress_on(day, players.player_id(request.session))
    return {"daily_teaser": {"day": day, "progress": progress}}


def _day_page(
    request: HttpRequest, day: date, deals: dict[str, Deal], *, is_today: bool
) -> HttpResponse:
    progress = progress_on(day, players.player_id(request.session))
    left = dailies.seconds_left(day)
    context = {
        "day": day,
        "is_today": is_today,
        "seconds_left": left,
        "time_left": f"{left // 3600}:{left // 60 % 60:02}:{left % 60:02}",
        "offers": [
            _offer(request, deals[each.variant.id], each)
            for each in progress
            if each.variant.id in deals
        ],
        "pending": [each for each in VARIANTS.values() if is_today and each.id not in deals],
        "month": daily_archive.month_of(day, {day for each in progress for day in each.days}),
    }
    return render(request, "daily/daily.html", context)


def _offer(request: HttpRequest, deal: Deal, mine: Progress) -> Json:
    viewer_id = players.player_id(request.session)
    return {
        "deal": deal,
        "picture": picture_of(deal.opening()),
        "mine": mine,
        "line": mine.result and line_text(mine.result, mine.streak.current, _origin(request)),
        "board": leaderboards.deal_leaderboard(
            deal, viewer_id, clean_only=True, size=LEADERS_SHOWN
        ),
    }


def _origin(request: HttpRequest) -> str:
    return request.build_absolute_uri("/").rstrip("/")
