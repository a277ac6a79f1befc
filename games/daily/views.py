"""The daily deals' pages. Fetching one stores no game and no player."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common import context
from games.common.api import Json, json_endpoint
from games.common.game_lists import daily_games
from games.common.pages import origin_of, page
from games.daily import archive, dailies, own_day
from games.daily.progress import Progress, progress_on
from games.daily.result_line import daily_line, line_text
from games.deals.pictures import opening_picture, sample_picture
from games.fair_play import access
from games.models import Deal
from games.players import identity
from games.rankings import leaderboards
from games.rankings.groups import Group
from games.rankings.views import group_context, mark_of, wanted_group, wants_held
from games.records import lookups, open_days

LEADERS_SHOWN = 10


@page
def today(request: HttpRequest) -> HttpResponse:
    return _day_page(request, own_day.today_of(request))


@page
def archived(request: HttpRequest, day: str) -> HttpResponse:
    """A link from another time zone may name the visitor's yesterday or tomorrow."""
    return _day_page(request, archive.read_day(day))


@json_endpoint("GET")
def result_line(request: HttpRequest, code: str) -> Json:
    game = lookups.find_game(code)
    access.require_owner(game, identity.player_id(request.session))
    return daily_line(game, origin_of(request), own_day.today_of(request))._asdict()


def teaser_context(request: HttpRequest) -> Json:
    """What `daily/teaser.html` needs."""
    day = own_day.today_of(request)
    progress = progress_on(day, identity.player_id(request.session), day)
    return {"daily_teaser": {"day": day, "progress": progress, "now": context.now()}}


def _day_page(request: HttpRequest, day: date) -> HttpResponse:
    own_today, viewer_id = own_day.today_of(request), identity.player_id(request.session)
    group = wanted_group(request, viewer_id)
    is_today = day == own_today
    if is_today:
        found = ((each.id, dailies.to_show(each, day)) for each in daily_games())
        deals = {variant: deal for variant, deal in found if deal}
    else:
        deals = archive.deals_of(day)
    progress = progress_on(day, viewer_id, own_today)
    played = {day for each in progress for day in each.days}
    is_open = day >= open_days.oldest()
    shown = {
        **group_context(group, viewer_id),
        "day": day,
        "today": own_today,
        "now": context.now(),
        "is_today": is_today,
        "closes_in": is_open and open_days.time_until(open_days.closes_at(day)),
        "offers": [
            _offer(request, deals[each.variant.id], each, viewer_id, group)
            if each.variant.id in deals
            else _offer_to_come(each)
            for each in progress
            if is_today or each.variant.id in deals
        ],
        "month": archive.month_of(day, played, own_today),
    }
    return render(request, "daily/daily.html", shown)


def _offer_to_come(mine: Progress) -> Json:
    """A deal that is being looked for, or one that waits for its first player."""
    variant = mine.variant
    return {"mine": mine, "picture": None if variant.prefills_pool else sample_picture(variant)}


def _offer(
    request: HttpRequest, deal: Deal, mine: Progress, viewer_id: int | None, group: Group
) -> Json:
    return {
        "deal": deal,
        "picture": opening_picture(deal),
        "mine": mine,
        "line": mine.result and line_text(mine.result, mine.streak.current, origin_of(request)),
        "board": leaderboards.deal_leaderboard(
            deal,
            viewer_id,
            clean_only=True,
            size=LEADERS_SHOWN,
            mark=mark_of(request),
            shows_held=wants_held(request, default=False),
            among=group.player_ids,
        ),
    }
