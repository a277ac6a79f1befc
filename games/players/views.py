from typing import Any

from django.contrib import auth
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext as _

from games.common.api import Json, json_endpoint, read_body, text_field
from games.common.errors import RefusalError
from games.players import identity, names, preferences


@json_endpoint("GET", "POST")
def me(request: HttpRequest) -> Json:
    player = identity.current_player(request.session)
    if request.method == "POST":
        if player is None:
            raise RefusalError(
                "forbidden", _("Start a game first: that gives you a name to change")
            )
        names.rename(player, text_field(read_body(request), "name"))
    return {"player": player.name if player else None}


@json_endpoint("GET", "POST")
def account_settings(request: HttpRequest) -> Json:
    player = identity.current_player(request.session)
    if player is None or player.user_id is None:
        raise RefusalError("forbidden", _("Log in first: only an account keeps settings"))
    if request.method == "POST":
        return {"settings": preferences.change(player, read_body(request).get("settings"))}
    return {"settings": preferences.stored(player)}


def player_context(request: HttpRequest) -> Json:
    """A context processor. It makes no query unless the template uses a value."""
    player: Any = SimpleLazyObject(lambda: identity.current_player(request.session))

    def settings() -> preferences.Values | None:
        """None for a visitor who is not logged in."""
        is_logged_in = auth.SESSION_KEY in request.session and player and player.user_id
        return preferences.stored(player) if is_logged_in else None

    return {"player": player, "account_settings": settings}
