"""A player's public page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.services import players, profiles
from games.views.errors import page
from games.views.rankings import wanted_page


@page
def profile(request: HttpRequest, code: str) -> HttpResponse:
    subject = profiles.find_player(code)
    context = {
        "subject": subject,
        "is_mine": subject.pk == players.player_id(request.session),
        "profile": profiles.profile(subject, wanted_page(request)),
    }
    return render(request, "profiles/profile.html", context)
