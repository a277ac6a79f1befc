"""Who is asking."""

from django.http import HttpRequest

from games.models import Player
from games.services import limits, players


def address_of(request: HttpRequest) -> str:
    return limits.network_of(request.META.get("REMOTE_ADDR", ""))


def player_or_new_guest(request: HttpRequest) -> Player:
    return players.player_or_new_guest(request.session, address_of(request))
