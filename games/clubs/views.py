"""The clubs' pages."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.dates import WEEKDAYS

from games.clubs import events, local_time, membership, seasons
from games.clubs.seasons import Season
from games.common import context
from games.common.api import Json
from games.common.pages import page
from games.daily import own_day
from games.engine.variants import VARIANTS
from games.models import Club, Deal, Member
from games.players import identity
from games.rankings import leaderboards
from games.tournaments import listing

_LEADERS_SHOWN = 10


@page
def clubs_page(request: HttpRequest) -> HttpResponse:
    own = Member.objects.filter(player=identity.player_id(request.session) or 0)
    clubs = Club.objects.filter(pk__in=own.values("club")).annotate(size=Count("members"))
    shown = {"clubs": clubs.order_by("name", "pk"), "zones": local_time.zone_names().values()}
    return render(request, "clubs/clubs.html", shown)


@page
def join_page(request: HttpRequest, code: str) -> HttpResponse:
    club = membership.find_by_link(code)
    if membership.is_member(club, identity.player_id(request.session)):
        return redirect(club)
    return render(request, "clubs/join.html", {"club": club, "size": club.members.count()})


@page
def club_page(request: HttpRequest, code: str) -> HttpResponse:
    viewer_id = identity.player_id(request.session)
    club = membership.find(code, viewer_id)
    events.make_due(club)
    members = [each.player for each in club.members.select_related("player").order_by("pk")]
    member_ids = {member.pk for member in members}
    current, past = listing.of_club(club.pk, viewer_id)
    dailies = Deal.objects.filter(variant__in=VARIANTS, day=own_day.today_of(request)).order_by(
        "pk"
    )
    boards = {
        deal: leaderboards.deal_leaderboard(
            deal,
            viewer_id,
            clean_only=True,
            size=_LEADERS_SHOWN,
            shows_held=False,
            among=member_ids,
        )
        for deal in dailies
    }
    shown = {
        "club": club,
        "members": members,
        "is_member": viewer_id in member_ids,
        "is_organiser": viewer_id is not None and viewer_id == club.organiser_id,
        "events": club.events.order_by("due_at", "pk"),
        "current": current,
        "past": past,
        "dailies": [(deal, board) for deal, board in boards.items() if board.rows],
        **_season_context(club, seasons.read_season(club, request.GET.get("season", ""))),
    }
    return render(request, "clubs/club.html", shown)


@page
def manage_page(request: HttpRequest, code: str) -> HttpResponse:
    viewer_id = identity.player_id(request.session)
    club = membership.find(code, viewer_id)
    membership.require_organiser(club, viewer_id)
    shown = {
        "club": club,
        "members": [each.player for each in club.members.select_related("player").order_by("pk")],
        "events": club.events.order_by("weekday", "time", "pk"),
        "weekdays": WEEKDAYS.values(),
        "zones": local_time.zone_names().values(),
    }
    return render(request, "clubs/manage.html", shown)


def _season_context(club: Club, season: Season) -> Json:
    first, latest = Season.at(club.created_at, club.zone), Season.at(context.now(), club.zone)
    return {
        "season": season,
        "table": seasons.table(club, season),
        "earlier": season.plus(-1) if season > first else None,
        "later": season.plus(1) if season < latest else None,
    }
