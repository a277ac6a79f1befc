"""The API of offline play: fetching deals in advance, and uploading their games afterwards."""

import re

from django.http import HttpRequest
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common import game_lists
from games.common.api import Json, json_endpoint, read_body, text_field, whole_number_field
from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit, address_of
from games.engine.position import Position
from games.engine.variants import find_variant
from games.fair_play.access import Access
from games.fair_play.states import state_view
from games.models.game import MAX_UPLOAD_KEY_LENGTH
from games.offline import deals, logs, uploads
from games.play.api import deal_number
from games.players import identity
from games.records import replay_limit

DEAL_REQUESTS = HourlyLimit(gettext_noop("Too many requests for offline deals"), 300)
UPLOADS = HourlyLimit(gettext_noop("Too many uploads from this address"), 600)
_KEY = re.compile(rf"[A-Za-z0-9_-]{{16,{MAX_UPLOAD_KEY_LENGTH}}}")


@json_endpoint("POST")
def issue_deals(request: HttpRequest) -> Json:
    body = read_body(request)
    counts, held = _by_game("wanted", body.get("wanted")), _by_game("held", body.get("held", {}))
    wanted = {
        find_variant(name): (
            whole_number_field(counts, name, 0, deals.MOST_A_GAME),
            _numbers(held.get(name, [])),
        )
        for name in counts
    }
    player = identity.get_or_create_player(request)
    DEAL_REQUESTS.spend(player.pk)
    issued = [
        deal
        for variant, (count, numbers) in wanted.items()
        for deal in deals.issue(player, variant, count, numbers)
    ]
    main = [each.id for each in game_lists.main_games()]
    return {"deals": issued, "main": main, "recent": deals.recent_variants(player)}


@json_endpoint("POST")
def upload_game(request: HttpRequest) -> Json:
    body, address = read_body(request), address_of(request)
    key, variant = text_field(body, "key"), find_variant(text_field(body, "variant"))
    if not _KEY.fullmatch(key):
        raise RefusalError("malformed", _("The key is 16 to 64 letters, digits, - or _"))
    number, words = deal_number(body, variant), logs.split(text_field(body, "log"))
    UPLOADS.spend(address)
    replay_limit.count_events(len(words), address)
    actions = logs.check(Position.numbered(variant, number), words)
    player = identity.get_or_create_player(request)
    stored = uploads.store(player, deals.get_or_create(variant, number), key, actions, address)
    return state_view(stored, Access.OWNER)


def _by_game(name: str, value: object) -> Json:
    if not isinstance(value, dict):
        message = _('"%(name)s" is an object whose keys are the ids of games')
        raise RefusalError("malformed", message % {"name": name})
    return value


def _numbers(held: object) -> list[str]:
    if not isinstance(held, list) or not all(isinstance(each, str) for each in held):
        raise RefusalError("malformed", _('"held" has a list of deal numbers, as strings'))
    return held


urlpatterns = [
    path("api/offline/deals", issue_deals),
    path("api/offline/games", upload_game),
]
