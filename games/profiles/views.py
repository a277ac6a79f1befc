"""A player's public page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.pages import page
from games.common.paging import wanted_page
from games.daily import own_day
from games.players import identity
from games.profiles import profiles
from games.records import lookups


@page
def profile(request: HttpRequest, code: str) -> HttpResponse:
    subject = lookups.find_player(code)
    is_mine = subject.pk == identity.player_id(request.session)
    today = own_day.today_of(request) if is_mine else None
    context = {
        "subject": subject,
        "is_mine": is_mine,
        "profile": profiles.profile(subject, wanted_page(request), today),
    }
    return render(request, "profiles/profile.html", context)
