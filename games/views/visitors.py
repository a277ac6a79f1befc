"""Who is asking."""

from django.http import HttpRequest

from games.models import Player
from games.services import players


def player_or_new_guest(request: HttpRequest) -> Player:
    return players.player_or_new_guest(request.session, request.META.get("REMOTE_ADDR", ""))
