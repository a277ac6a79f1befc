"""A player's public page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.pages import page
from games.common.paging import wanted_page
from games.daily import own_day
from games.friends.views import profile_context
from games.players import identity
from games.profiles import profiles
from games.records import lookups

_GOALS_SHOWN = 3


@page
def profile(request: HttpRequest, code: str) -> HttpResponse:
    subject = lookups.find_player(code)
    is_mine = subject.pk == identity.player_id(request.session)
    today = own_day.today_of(request) if is_mine else None
    found = profiles.profile(subject, wanted_page(request), today)
    earned = [each for each in found.milestones if each.is_earned]
    to_earn = [each for each in found.milestones if is_mine and not each.is_earned]
    context = {
        **profile_context(request, subject),
        "subject": subject,
        "is_mine": is_mine,
        "profile": found,
        "milestones": earned + to_earn[:_GOALS_SHOWN],
    }
    return render(request, "profiles/profile.html", context)
