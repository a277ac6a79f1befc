from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from games.common.api import Json, json_endpoint, read_body, text_field
from games.common.errors import RefusalError
from games.players import identity, names


@json_endpoint("GET", "POST")
def me(request: HttpRequest) -> Json:
    player = identity.current_player(request.session)
    if request.method == "POST":
        if player is None:
            raise RefusalError("forbidden", "Start a game first: that gives you a name to change")
        names.rename(player, text_field(read_body(request), "name"))
    return {"player": player.name if player else None}


def player_context(request: HttpRequest) -> Json:
    """A context processor. It makes no query unless the template uses the player."""
    return {"player": SimpleLazyObject(lambda: identity.current_player(request.session))}
