"""The daily deals' pages. Fetching one stores no game and no player."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.common import periods
from games.common.api import Json, json_endpoint
from games.common.pages import origin_of, page
from games.daily import archive, dailies
from games.daily.progress import Progress, progress_on
from games.daily.result_line import daily_line, line_text
from games.deals.pictures import opening_picture
from games.engine.variants import VARIANTS
from games.fair_play import access
from games.models import Deal
from games.players import identity
from games.rankings import leaderboards
from games.records import lookups

LEADERS_SHOWN = 10


@page
def today(request: HttpRequest) -> HttpResponse:
    day = periods.today()
    deals = {
        variant.id: deal
        for variant in VARIANTS.values()
        if (deal := dailies.get_or_create_today(variant))
    }
    return _day_page(request, day, deals, is_today=True)


@page
def archived(request: HttpRequest, day: str) -> HttpResponse:
    wanted = archive.read_day(day)
    if wanted == periods.today():
        return redirect("daily")
    return _day_page(request, wanted, archive.deals_of(wanted), is_today=False)


@json_endpoint("GET")
def result_line(request: HttpRequest, code: str) -> Json:
    game = lookups.find_game(code)
    access.require_owner(game, identity.player_id(request.session))
    return daily_line(game, origin_of(request))._asdict()


def teaser_context(request: HttpRequest) -> Json:
    """What `daily/teaser.html` needs."""
    day = periods.today()
    progress = progress_on(day, identity.player_id(request.session))
    return {"daily_teaser": {"day": day, "progress": progress}}


def _day_page(
    request: HttpRequest, day: date, deals: dict[str, Deal], *, is_today: bool
) -> HttpResponse:
    progress = progress_on(day, identity.player_id(request.session))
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
        "month": archive.month_of(day, {day for each in progress for day in each.days}),
    }
    return render(request, "daily/daily.html", context)


def _offer(request: HttpRequest, deal: Deal, mine: Progress) -> Json:
    viewer_id = identity.player_id(request.session)
    return {
        "deal": deal,
        "picture": opening_picture(deal),
        "mine": mine,
        "line": mine.result and line_text(mine.result, mine.streak.current, origin_of(request)),
        "board": leaderboards.deal_leaderboard(
            deal, viewer_id, clean_only=True, size=LEADERS_SHOWN
        ),
    }
